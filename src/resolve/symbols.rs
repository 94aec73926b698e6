//! Symbol dice. Their faces are numbered, so that later layers deal only in integers.

use super::bounds::PART_BYTES;
use super::typed::Randomness;
use super::{Binary, Bound, Expr, Question, Resolved, Resolver, Type, Typed};
use crate::notation::{Card, Comparison, Error, Note, nearest};
use crate::wording::message;

/// The text of an empty face. Lines compare against it, so it is notation and is not translated.
pub const BLANK: &str = "blank";

/// Bounds on the search for what absent symbols were meant to be: for how many, and among how many.
const SPELT_OUT: usize = 3;
const COMPARED: usize = 200;

#[derive(Default)]
pub struct Symbols {
    /// Each face as first written, with its symbols sorted and in lower case.
    faces: Vec<(String, Vec<String>)>,
    asked: Vec<String>,
    /// The number of symbols on all the faces together.
    written: usize,
    /// Whether two faces that read differently have the same symbols, and so are one face.
    has_reordered_faces: bool,
    /// Whether some face has a number too.
    pub has_mixed_faces: bool,
    pub has_cards: bool,
}

impl Symbols {
    pub fn face_work(&self, text: &str) -> u64 {
        (100 + 50 * text.len() + 4 * (self.faces.len() + self.written)) as u64
    }

    /// The work of `shown`, and of that symbol's share in `absent`.
    pub fn search_work(&self, symbol: &str) -> u64 {
        ((self.faces.len() + self.written + self.asked.len()) * (8 + symbol.len() / 16)) as u64
    }

    pub fn face(&mut self, text: &str) -> i64 {
        let mut symbols: Vec<String> = text.split_whitespace().map(str::to_lowercase).collect();
        symbols.sort_unstable();
        let known = self.faces.iter().position(|(_, other)| *other == symbols);
        if let Some(known) = known {
            let mut words = self.faces[known].0.split_whitespace().zip(text.split_whitespace());
            self.has_reordered_faces |= words.any(|(one, other)| one.to_lowercase() != other.to_lowercase());
        }
        known.unwrap_or_else(|| {
            self.written += symbols.len();
            self.faces.push((text.trim().to_owned(), symbols));
            self.faces.len() - 1
        }) as i64
    }

    /// How often `symbol` shows on each face met so far, which covers any pool that is being asked about.
    pub fn shown(&mut self, symbol: &str) -> Vec<i64> {
        if !symbol.is_empty() && !self.asked.iter().any(|asked| asked == symbol) {
            self.asked.push(symbol.to_owned());
        }
        let times = |symbols: &[String]| match symbol {
            "" => symbols.is_empty().into(),
            _ => symbols.iter().filter(|other| *other == symbol).count() as i64,
        };
        self.faces.iter().map(|(_, symbols)| times(symbols)).collect()
    }

    /// A note for each symbol that was asked about but is on no die.
    pub fn absent(&self) -> impl Iterator<Item = Note> {
        let known = || self.faces.iter().flat_map(|(_, symbols)| symbols).map(String::as_str);
        let absent = self.asked.iter().filter(move |asked| !known().any(|symbol| symbol == *asked));
        absent.enumerate().map(move |(place, symbol)| {
            let near = (place < SPELT_OUT).then(|| nearest(symbol, known().take(COMPARED))).flatten();
            Note::AbsentSymbol { symbol: symbol.clone(), near: near.map(str::to_owned) }
        })
    }

    /// The symbol that `name` means. With playing cards, `"heart"` and `"aces"` are understood too.
    pub fn meant(&self, name: &str) -> String {
        let is_known = || self.faces.iter().flat_map(|(_, symbols)| symbols).any(|known| known == name);
        let other = name.strip_suffix('s').map_or_else(|| format!("{name}s"), str::to_owned);
        let is_of_cards = || Card::deck(true).flat_map(Card::symbols).any(|symbol| symbol == other);
        if self.has_cards && is_of_cards() && !is_known() { other } else { name.to_owned() }
    }

    pub fn face_count(&self) -> usize {
        self.faces.len()
    }

    /// The text of each face met so far. None if one face was written with its words in two orders.
    pub fn texts(&self) -> Option<impl Iterator<Item = &str>> {
        let texts = self.faces.iter().map(|(text, _)| if text.is_empty() { BLANK } else { text.as_str() });
        (!self.has_reordered_faces).then_some(texts)
    }

    pub fn into_faces(self) -> Vec<String> {
        self.faces.into_iter().map(|(text, _)| text).collect()
    }
}

impl Typed {
    pub fn is_single_symbol_die(&self) -> bool {
        self.kind == Type::Symbols && self.randomness == Randomness::OneValue
    }
}

impl Resolver<'_> {
    /// Turns a single symbol die into the text of its face. Any other value stays as it is.
    pub(super) fn face_text(&mut self, die: Typed) -> Resolved<Typed> {
        if !die.is_single_symbol_die() {
            return Ok(die);
        }
        let span = die.span;
        let Some(faces) = self.collected.symbols.texts() else {
            return Err(Error::new(message!("resolve-reordered-faces"))
                .at(span)
                .with_hint(message!("resolve-reordered-faces-hint")));
        };
        let faces: Vec<String> = faces.map(str::to_owned).collect();
        self.grow(5 * PART_BYTES * faces.len(), span)?;
        self.deepen(faces.len() + 2, span)?;
        let texts = faces.iter().map(|face| self.text(face, span)).collect::<Resolved<Vec<_>>>()?;
        let mut bindings = Vec::new();
        let shown = self.shared_number(Expr::ask(Question::Sum, die.into_members()?, span), &mut bindings);
        let constant = |value| Expr::constant(value, span);
        let text = texts.iter().enumerate().rev().fold(None, |later, (face, text)| {
            let shows =
                Expr::binary(Binary::Compare(Comparison::Equal), shown.clone(), constant(face as i64), span);
            Some(later.map_or(constant(*text), |later| Expr::choice(shows, constant(*text), later, span)))
        });
        Ok(Typed::scalar(text.unwrap_or(shown).under(bindings), Type::Text, true))
    }

    /// Prepares the sides of `==`, where a single symbol die may be compared with a text or another such die.
    pub(super) fn comparable(&mut self, left: Typed, right: Typed) -> Resolved<[Typed; 2]> {
        Ok(match (left.is_single_symbol_die(), right.is_single_symbol_die()) {
            (true, true) => [self.face_text(left)?, self.face_text(right)?],
            (true, false) if right.kind == Type::Text => [self.face_text(left)?, self.as_face(right)?],
            (false, true) if left.kind == Type::Text => {
                let right = self.face_text(right)?;
                [self.as_face(left)?, right]
            }
            _ => [left, right],
        })
    }

    /// Replaces a text with the face that it names, ignoring case.
    pub(super) fn as_face(&mut self, text: Typed) -> Resolved<Typed> {
        let (Type::Text, Bound::Scalar(expr)) = (text.kind, &text.value) else { return Ok(text) };
        let Some(written) =
            expr.as_constant().map(|place| self.collected.texts[place as usize].trim().to_owned())
        else {
            return Ok(text);
        };
        self.charge(20 * self.collected.symbols.search_work(&written), text.span)?;
        let wanted = if written.is_empty() { BLANK.to_owned() } else { written.to_lowercase() };
        let face =
            self.collected.symbols.texts().into_iter().flatten().find(|face| face.to_lowercase() == wanted);
        let Some(face) = face.map(str::to_owned) else {
            return Err(Error::new(message!("resolve-no-such-face", written))
                .at(text.span)
                .with_hint(message!("resolve-no-such-face-hint")));
        };
        Ok(Typed::scalar(Expr::constant(self.text(&face, text.span)?, text.span), Type::Text, false))
    }
}
