//! One item's odds in words: the answer in a sentence, then its key figures.

use crate::bot::input::Line;
use crate::bot::protocol::{Choice, DOT, Layout, Party, Words, clipped, say};
use crate::bot::render::{FormattedFigure, number, spoken, terms};
use crate::odds::{Answer, Breakdown, Figure, Method, Unlisted, Versus};
use crate::resolve::{Item, Program, Ties, Type};
use crate::wording::{Fact, Message, message};

/// The longest label, text or piece of notation.
const CHARACTERS: usize = 80;
/// With more than this share of rolls unlisted, the listed outcomes cannot place a median.
const NEGLIGIBLE: f64 = 1e-6;

pub struct ItemSummary {
    pub lead: Words,
    details: Vec<Words>,
    /// The answer in a few words, to go under a chart's title.
    pub caption: String,
}

struct SummaryWriter<'a> {
    line: &'a Line,
    item: &'a Item,
    answer: &'a Answer,
    layout: Layout,
}

impl ItemSummary {
    pub fn new(line: &Line, answer: &Answer, breakdown: Option<&Breakdown>, layout: Layout) -> Self {
        let item = &line.program.items[answer.item];
        let writer = SummaryWriter { line, item, answer, layout };
        let summary = match (&answer.versus, item.kind) {
            (Some(versus), _) => writer.opposed(versus),
            (None, Type::Truth) => writer.truth(breakdown),
            (None, Type::Text) => writer.texts(),
            (None, Type::Number | Type::Symbols | Type::Mixed) => writer.numbers(),
        };
        let Self { lead, details, mut caption } = summary;
        if matches!(answer.method, Method::Sampled { .. }) {
            caption = message!("odds-caption-simulated", caption).to_string();
        }
        Self { lead: labelled(line, item, lead), details, caption }
    }

    /// With the figures of another of a game's results in place of the item's own.
    pub fn led_by(self, line: &Line, item: &Item, figures: Words) -> Self {
        let lead = say!("odds-labelled", label = subject(line, item), answer = figures);
        Self { lead: labelled(line, item, lead), details: Vec::new(), ..self }
    }

    pub fn with_details(mut self, details: Vec<Words>) -> Self {
        self.details.extend(details);
        self
    }

    pub fn lines(&self) -> impl Iterator<Item = Words> {
        [&self.lead].into_iter().chain(&self.details).filter(|words| !words.is_empty()).cloned()
    }
}

impl SummaryWriter<'_> {
    fn numbers(&self) -> ItemSummary {
        let (subject, middle) =
            (self.subject(), middle(self.answer, false).map(Words::of).unwrap_or_default());
        let mean = FormattedFigure::mean(self.answer, self.layout);
        let (lead, caption) = match (constant(self.answer), mean, self.game_result()) {
            (Some(value), _, None) => {
                (say!("odds-constant", subject, value), say!("odds-caption-constant", value))
            }
            (Some(value), _, Some(result)) => (
                say!("odds-constant-result", subject, result = &result, value),
                say!("odds-caption-constant-result", result, value),
            ),
            (None, Some(mean), None) => (
                say!("odds-mean", subject, mean = mean.strong()),
                say!("odds-caption-mean", mean = mean.figure).joined(DOT, middle),
            ),
            (None, Some(mean), Some(result)) => (
                say!("odds-mean-result", subject, result = &result, mean = mean.strong()),
                say!("odds-caption-mean-result", result, mean = mean.figure).joined(DOT, middle),
            ),
            (None, None, _) => (say!("odds-no-mean", subject), middle),
        };
        ItemSummary { lead, details: vec![spread(self.answer, true)], caption: caption.unstyled() }
    }

    fn truth(&self, breakdown: Option<&Breakdown>) -> ItemSummary {
        let (subject, chance) = (self.subject(), self.chance(&self.answer.chance(|value| value != 0)));
        let lead = match self.game_result() {
            Some(result) => say!("odds-chance-result", result, subject, chance = chance.strong()),
            None => say!("odds-chance", subject, chance = chance.strong()),
        };
        let side = breakdown.map(|breakdown| {
            let label = Words::new().code(clipped(&breakdown.axis.to_string(), CHARACTERS));
            say!("odds-labelled", label, answer = self.figures(&breakdown.side))
        });
        // The legend of a comparison's chart has the chance already.
        let caption =
            match breakdown.and_then(|breakdown| Some((&breakdown.axis, self.mean(&breakdown.side)?))) {
                Some((subject, mean)) => message!("odds-caption-side-mean", subject, mean),
                None => message!("odds-caption-chance", chance = chance.figure),
            };
        ItemSummary { lead, details: side.into_iter().collect(), caption: caption.to_string() }
    }

    fn texts(&self) -> ItemSummary {
        let wording = |place: usize| text_name(&self.line.program, self.answer, place);
        let chance = |place: usize| self.chance(&self.answer.figure(place));
        let places = texts_in_order(&self.line.program, self.answer).into_iter();
        let by_chance = |first: &usize, second: &usize| {
            self.answer.outcomes[*first].p.total_cmp(&self.answer.outcomes[*second].p)
        };
        let Some(likeliest) = places.clone().rev().max_by(by_chance) else {
            return ItemSummary { lead: self.subject(), details: Vec::new(), caption: String::new() };
        };
        let top = chance(likeliest);
        let shared = places.clone().filter(|place| chance(*place).figure == top.figure).count() > 1;
        let lead = say!("odds-likeliest", shared, text = wording(likeliest), chance = top.strong());
        let lead = terms::sentence_given(lead, &self.line.program);
        let each: Vec<String> =
            places.map(|place| format!("{} {}", wording(place), chance(place).figure)).collect();
        let caption = if shared {
            String::new()
        } else {
            message!("odds-caption-likeliest", text = wording(likeliest), chance = top.figure).to_string()
        };
        ItemSummary { lead, details: vec![Words::new().plain(each.join(DOT))], caption }
    }

    fn opposed(&self, versus: &Versus) -> ItemSummary {
        let [win, tie, lose, success] =
            [&versus.win, &versus.tie, &versus.lose, &versus.success].map(|figure| self.chance(figure));
        let name = clipped(&self.line.party_name(Party::Attacker), CHARACTERS);
        let beside = |other: &FormattedFigure| {
            if self.layout.long_fractions { other.full() } else { other.figure.clone() }
        };
        let outcomes = |win: Words| {
            say!("odds-vs-outcomes", name = &name, win, tie = beside(&tie), lose = beside(&lose))
        };
        let (program, ties) = (&self.line.program, &Fact::Choice(versus.ties.name()));
        let succeeds = || say!("odds-vs-success", ties, success = success.strong());
        let (first, second) = match (&versus.ruled, versus.ties) {
            (Some(ruled), _) => {
                let on_margin =
                    say!("odds-vs-on-margin", outcomes = outcomes(Words::new().plain(beside(&win))));
                (
                    say!("odds-vs-ruled", success = success.strong()),
                    Words::of(ruled.terms.describe(versus.ties)).joined(" ", on_margin),
                )
            }
            // Games differ on ties, so for a game the rule is always stated.
            _ if self.item.opposed.iter().all(Option::is_some) => {
                (outcomes(win.strong()), say!("odds-vs-game-success", ties, success = success.strong()))
            }
            (_, Ties::Attacker | Ties::Reroll) => {
                (succeeds(), say!("render-sentence", clause = outcomes(Words::new().plain(beside(&win)))))
            }
            (_, Ties::Defender) => (outcomes(win.strong()), say!("render-sentence", clause = succeeds())),
            (_, Ties::Tie) => (outcomes(win.strong()), Words::new()),
        };
        let lead = terms::sentence_given(first, program).joined(" ", second);
        let both_fail = versus
            .both_fail
            .as_deref()
            .map(|figure| say!("odds-vs-both-fail", chance = beside(&self.chance(figure))));
        let lead = lead.joined(" ", both_fail.unwrap_or_default());
        let compared = self.item.ruling.as_ref().and_then(|ruling| ruling.terms.compare.as_ref());
        let results = self
            .item
            .opposed
            .map(|side| side.map(|played| &program.calls[played.call].game.results[played.result].name));
        let net = results[0].filter(|_| results[1].is_none_or(|other| Some(other) == results[0]));
        let (subject, figures) = (self.subject(), self.figures(self.answer));
        let margin = match compared.or(net) {
            Some(name) => say!(
                "odds-vs-net",
                result = spoken(program.phrasebook(self.item.opposed[0]), name),
                subject,
                figures
            ),
            None => say!("odds-vs-margin", subject, figures),
        };
        let caption = match versus.ties {
            _ if versus.ruled.is_some() => Some(message!("odds-caption-ruled", success = success.figure)),
            Ties::Tie => self.mean(self.answer).map(|mean| message!("odds-caption-margin", mean)),
            _ => Some(message!("odds-caption-success", ties, success = success.figure)),
        };
        ItemSummary { lead, details: vec![margin], caption: caption.map(String::from).unwrap_or_default() }
    }

    fn subject(&self) -> Words {
        subject(self.line, self.item)
    }

    /// The name of the game's first result, if the item is a whole call.
    fn game_result(&self) -> Option<String> {
        self.line
            .program
            .whole_call(self.item)
            .map(|call| spoken(call.game.phrasebook(), &call.game.results[0].name))
    }

    fn mean(&self, answer: &Answer) -> Option<String> {
        FormattedFigure::mean(answer, self.layout).map(|mean| mean.figure)
    }

    fn chance(&self, figure: &Figure) -> FormattedFigure {
        FormattedFigure::chance(figure, self.answer.method, self.layout)
    }

    /// The mean and the spread of a distribution that the lead is not about.
    fn figures(&self, answer: &Answer) -> Words {
        if let Some(value) = constant(answer) {
            return say!("odds-figure-constant", value);
        }
        let mean = self.mean(answer).map(|mean| say!("odds-figure-mean", mean));
        mean.unwrap_or_default().joined(DOT, spread(answer, false))
    }
}

/// An item's notation, with any condition: without that, a sentence about it would be false.
fn subject(line: &Line, item: &Item) -> Words {
    terms::given(Words::new().code(clipped(line.notation(item), CHARACTERS)), &line.program)
}

fn labelled(line: &Line, item: &Item, answer: Words) -> Words {
    match line.label(item).filter(|label| !label.is_empty()) {
        Some(label) => say!("odds-labelled", label = clipped(label, CHARACTERS), answer),
        None => answer,
    }
}

/// The places of a text's outcomes, in the order that they are shown.
pub fn texts_in_order(program: &Program, answer: &Answer) -> Vec<usize> {
    let mut places: Vec<usize> = (0..answer.outcomes.len()).collect();
    places.sort_by_key(|place| program.rank(&program.items[answer.item], answer.outcomes[*place].value));
    places
}

/// The outcome at `place`, as it is shown.
pub fn text_name(program: &Program, answer: &Answer, place: usize) -> String {
    let text = program.value(Type::Text, answer.outcomes[place].value).to_string();
    if text.trim().is_empty() {
        message!("render-blank-text").to_string()
    } else {
        clipped(program.shown_text(Some(&program.items[answer.item]), &text), CHARACTERS)
    }
}

/// The one outcome, where no other is possible.
fn constant(answer: &Answer) -> Option<i64> {
    let complete = answer.unlisted == Unlisted::default() && !matches!(answer.method, Method::Sampled { .. });
    match answer.outcomes[..] {
        [only] if complete => Some(only.value),
        _ => None,
    }
}

/// The standard deviation, the median and the middle 80%, as far as they are known.
fn spread(answer: &Answer, starts_line: bool) -> Words {
    let mut words = Words::new();
    if constant(answer).is_some() {
        return words;
    }
    if let Some(sd) = answer.sd {
        words = say!("odds-figure-deviation", first = starts_line, deviation = number(sd));
    }
    if let Some(median) = quantile(answer, 0.5) {
        let first = starts_line && words.is_empty();
        words = words.joined(DOT, say!("odds-figure-median", first, median));
    }
    let middle = middle(answer, starts_line && words.is_empty());
    words.joined(DOT, middle.map(Words::of).unwrap_or_default())
}

fn middle(answer: &Answer, first: bool) -> Option<Message> {
    // Leaving out exactly a tenth at the bottom, as at the top, keeps a symmetric range symmetric.
    let range: Fact = match (quantile(answer, 0.1 + 1e-9)?, quantile(answer, 0.9)?) {
        (low, high) if low == high => low.into(),
        (low, high) => message!("odds-figure-range", low, high).into(),
    };
    Some(message!("odds-figure-middle", first, range))
}

fn quantile(answer: &Answer, share: f64) -> Option<i64> {
    let placed = answer.rest < NEGLIGIBLE || (!answer.unlisted.below && answer.rest < 1.0 - share);
    answer.quantile(share).filter(|_| placed)
}
