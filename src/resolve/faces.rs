//! The faces of a die or a deck.

use super::bounds::PART_BYTES;
use super::mixed::packed;
use super::{Expr, Kind, Resolved, Resolver, Type};
use crate::notation::{Error, FaceSet, Faces, Run, Span, Weighted, ast, limits};
use crate::wording::message;

impl<'a> Resolver<'a> {
    /// Without `keeps_symbols`, faces that have a number are only that number.
    pub(super) fn faces(
        &mut self,
        die: &'a ast::Die,
        keeps_symbols: bool,
        span: Span,
        random: &mut bool,
    ) -> Resolved<(Faces<Expr>, Type)> {
        let (written, kind) = match die {
            ast::Die::Numbered(faces) => {
                return Ok((faces.try_map(&mut |face| self.number(face, random))?, Type::Number));
            }
            ast::Die::RareFate => {
                self.grow(6 * PART_BYTES, span)?;
                return Ok((ast::Die::rare_fate_faces(|face| Expr::constant(face, span)), Type::Number));
            }
            ast::Die::Symbols(faces) => (faces, Type::Symbols),
            ast::Die::Mixed(faces) => (faces, if keeps_symbols { Type::Mixed } else { Type::Number }),
        };
        let mut entries = Vec::new();
        for face in written {
            let numbers = face.numbers.as_ref().map(|run| run.try_map(&mut |end| self.number(end, random)));
            let numbers = numbers.transpose()?;
            let copies = face.copies.as_ref().map(|copies| self.number(copies, random)).transpose()?;
            let copies = copies.unwrap_or(Expr::constant(1, span));
            self.collected.symbols.has_mixed_faces |= numbers.is_some();
            let symbols = self.symbol_face(face.text(), span)?;
            self.collected.own_texts.note(face.text().trim());
            match numbers {
                None => entries.push(single(Expr::constant(symbols, span), copies)),
                Some(run) if kind == Type::Number => entries.push(Weighted { run, copies }),
                Some(Run { first, last: None }) => entries.push(single(packed(first, symbols), copies)),
                Some(run) => {
                    let numbers =
                        written_out(&run, &copies, entries.len()).map_err(|error| error.at(span))?;
                    self.grow(PART_BYTES * numbers.len(), span)?;
                    let face = |number| single(packed(Expr::constant(number, span), symbols), copies.clone());
                    entries.extend(numbers.into_iter().map(face));
                }
            }
        }
        Ok(match written.iter().any(|face| face.copies.is_some()) {
            true => (Faces::Weighted(entries), kind),
            false => (Faces::Listed(entries.into_iter().map(|entry| entry.run).collect()), kind),
        })
    }

    pub(super) fn symbol_face(&mut self, text: &str, span: Span) -> Resolved<i64> {
        self.grow(PART_BYTES, span)?;
        self.charge(self.collected.symbols.face_work(text), span)?;
        Ok(self.collected.symbols.face(text))
    }
}

fn single(first: Expr, copies: Expr) -> Weighted<Expr> {
    Weighted { run: Run { first, last: None }, copies }
}

/// The numbers of a range of mixed faces, which are not consecutive once they are packed.
fn written_out(run: &Run<Expr>, copies: &Expr, earlier: usize) -> Resolved<Vec<i64>> {
    let unfixed =
        || Error::new(message!("resolve-mixed-range")).with_hint(message!("resolve-mixed-range-hint"));
    let run = run.try_map(&mut |end| end.as_constant().ok_or_else(unfixed))?;
    // Each face gets its own copy of the expression, so it must be one that is the same each time.
    if !matches!(copies.kind, Kind::Const(_) | Kind::Var(_)) {
        return Err(Error::new(message!("resolve-mixed-range-copies"))
            .with_hint(message!("resolve-mixed-range-copies-hint")));
    }
    let faces = FaceSet::new(&Faces::Listed(vec![run.clone()]))?;
    if faces.sides() + earlier as u64 > limits::MIXED_FACES as u64 {
        return Err(Error::limit(message!("resolve-too-many-mixed-faces"))
            .with_hint(message!("resolve-too-many-mixed-faces-hint")));
    }
    Ok(run.range().collect())
}
