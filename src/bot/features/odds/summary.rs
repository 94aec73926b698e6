//! One item's odds in words: the answer in a sentence, then its key figures.

use crate::bot::input::Line;
use crate::bot::protocol::{DOT, Layout, Party, Words, capitalised, clipped};
use crate::bot::render::{FormattedFigure, number, spoken, terms};
use crate::odds::{Answer, Breakdown, Figure, Method, Unlisted, Versus};
use crate::resolve::{Item, Program, Ties, Type};

/// The longest label, text or piece of notation.
const CHARACTERS: usize = 80;
/// With more than this share of rolls unlisted, the listed outcomes cannot place a median.
const NEGLIGIBLE: f64 = 1e-6;

pub struct Summary {
    pub lead: Words,
    details: Vec<Words>,
    /// The answer in a few words, to go under a chart's title.
    pub caption: String,
}

struct Writer<'a> {
    line: &'a Line,
    item: &'a Item,
    answer: &'a Answer,
    layout: Layout,
}

impl Summary {
    pub fn new(line: &Line, answer: &Answer, breakdown: Option<&Breakdown>, layout: Layout) -> Self {
        let item = &line.program.items[answer.item];
        let writer = Writer { line, item, answer, layout };
        let summary = match (&answer.versus, item.kind) {
            (Some(versus), _) => writer.opposed(versus),
            (None, Type::Truth) => writer.truth(breakdown),
            (None, Type::Text) => writer.texts(),
            (None, Type::Number | Type::Symbols) => writer.numbers(),
        };
        let label = Words::new().plain(clipped(line.label(item).unwrap_or_default(), CHARACTERS));
        let doubt = if matches!(answer.method, Method::Sampled { .. }) { " (simulated)" } else { "" };
        Self {
            lead: label.joined(": ", summary.lead),
            caption: summary.caption + doubt,
            details: summary.details,
        }
    }

    pub fn with_details(mut self, details: Vec<Words>) -> Self {
        self.details.extend(details);
        self
    }

    pub fn lines(&self) -> impl Iterator<Item = Words> {
        [&self.lead].into_iter().chain(&self.details).filter(|words| !words.is_empty()).cloned()
    }
}

impl Writer<'_> {
    fn numbers(&self) -> Summary {
        let (subject, spread) = (self.subject(), spread(self.answer));
        let result = self.line.program.whole_call(self.item).map(|call| spoken(&call.game.results[0].name));
        let what = result.map(|result| result + " ").unwrap_or_default();
        let (lead, caption) = match (constant(self.answer), FormattedFigure::mean(self.answer, self.layout)) {
            (Some(only), _) => {
                let joint =
                    if what.is_empty() { " is always ".to_owned() } else { format!(" always gives {what}") };
                (subject.plain(joint).strong(only.to_string()), format!("Always {what}{only}"))
            }
            (None, Some(mean)) => {
                let middle = middle(self.answer).map(|middle| format!("{DOT}{middle}")).unwrap_or_default();
                let joint = if what.is_empty() { " averages ".to_owned() } else { format!(": mean {what}") };
                (subject.plain(joint).then(mean.strong()), format!("Mean {what}{}{middle}", mean.figure))
            }
            (None, None) => {
                let lead = subject.plain(" has a tail too long to give its mean");
                (lead, middle(self.answer).unwrap_or_default())
            }
        };
        Summary { lead: lead.plain("."), details: vec![Words::new().plain(capitalised(&spread))], caption }
    }

    fn truth(&self, breakdown: Option<&Breakdown>) -> Summary {
        let chance = self.chance(&self.answer.chance(|value| value != 0));
        let result =
            self.line.program.whole_call(self.item).map(|call| spoken(&call.game.results[0].name) + " in ");
        let lead = Words::new()
            .plain("The chance of ")
            .plain(result.unwrap_or_default())
            .then(self.subject())
            .plain(" is ")
            .then(chance.strong());
        let side = breakdown.map(|breakdown| {
            Words::new()
                .code(clipped(&breakdown.axis.to_string(), CHARACTERS))
                .plain(": ")
                .plain(self.figures(&breakdown.side))
        });
        // The legend of a comparison's chart has the chance already.
        let mean = breakdown.and_then(|breakdown| self.mean_of(&breakdown.axis.to_string(), &breakdown.side));
        let caption = mean.unwrap_or_else(|| format!("Chance {}", chance.figure));
        Summary { lead: lead.plain("."), details: side.into_iter().collect(), caption }
    }

    fn texts(&self) -> Summary {
        let wording = |place: usize| text_name(&self.line.program, self.answer.outcomes[place].value);
        let chance = |place: usize| self.chance(&self.answer.figure(place));
        let places = texts_in_order(&self.line.program, self.answer).into_iter();
        let by_chance = |first: &usize, second: &usize| {
            self.answer.outcomes[*first].p.total_cmp(&self.answer.outcomes[*second].p)
        };
        let Some(likeliest) = places.clone().rev().max_by(by_chance) else {
            return Summary { lead: self.subject(), details: Vec::new(), caption: String::new() };
        };
        let top = chance(likeliest);
        let level = places.clone().filter(|place| chance(*place).figure == top.figure).count() > 1;
        let opening = if level { "No result is likelier than " } else { "The likeliest result is " };
        let lead = Words::new().plain(opening).strong(wording(likeliest)).plain(", at ").then(top.strong());
        let lead = terms::given(lead, &self.line.program).plain(".");
        let each: Vec<String> =
            places.map(|place| format!("{} {}", wording(place), chance(place).figure)).collect();
        let caption =
            if level { String::new() } else { format!("Likeliest: {}, {}", wording(likeliest), top.figure) };
        Summary { lead, details: vec![Words::new().plain(each.join(DOT))], caption }
    }

    fn opposed(&self, versus: &Versus) -> Summary {
        let [win, tie, lose, success] =
            [&versus.win, &versus.tie, &versus.lose, &versus.success].map(|figure| self.chance(figure));
        let name = |party| clipped(self.line.party_name(party), CHARACTERS);
        let beside = |other: &FormattedFigure| {
            if self.layout.long_fractions { other.full() } else { other.figure.clone() }
        };
        let outcomes = |win: Words| {
            Words::new().plain(format!("{} wins ", name(Party::Attacker))).then(win).plain(format!(
                ", ties {} and loses {}",
                beside(&tie),
                beside(&lose)
            ))
        };
        let rule = match versus.ties {
            Ties::Tie => None,
            Ties::Attacker => Some("ties won"),
            Ties::Defender => Some("ties lost"),
            Ties::Reroll => Some("ties rerolled"),
        };
        let sentence = |words| terms::given(words, &self.line.program).plain(".");
        let lead = match rule {
            // Games differ on ties, so there the rule is always spelt out.
            _ if self.item.opposed.iter().all(Option::is_some) => {
                let rule = format!(" {}, so success is ", terms::tie_rule(versus.ties));
                sentence(outcomes(win.strong())).plain(rule).then(success.strong()).plain(".")
            }
            Some(rule) if versus.ties != Ties::Defender => {
                let opening = Words::new().plain(format!("With {rule}, success is ")).then(success.strong());
                sentence(opening).joined(" ", outcomes(Words::new().plain(beside(&win)))).plain(".")
            }
            Some(rule) => sentence(outcomes(win.strong()))
                .plain(format!(" With {rule}, success is "))
                .then(success.strong())
                .plain("."),

            None => sentence(outcomes(win.strong())),
        };
        let program = &self.line.program;
        let results = self
            .item
            .opposed
            .map(|side| side.map(|played| &program.calls[played.call].game.results[played.result].name));
        let net = results[0].filter(|_| results[1].is_none_or(|other| Some(other) == results[0]));
        let margin = Words::new()
            .plain(net.map_or("Margin of ".to_owned(), |name| format!("Net {} in ", spoken(name))))
            .then(self.subject())
            .plain(": ")
            .plain(self.figures(self.answer));
        let caption = match rule {
            Some(rule) => format!("Success {}, with {rule}", success.figure),
            None => self.mean_of("The margin", self.answer).unwrap_or_default(),
        };
        Summary { lead, details: vec![margin], caption }
    }

    /// The item's notation, with any condition: without that, the sentence would be false.
    fn subject(&self) -> Words {
        let notation = Words::new().code(clipped(self.line.notation(self.item), CHARACTERS));
        terms::given(notation, &self.line.program)
    }

    fn mean_of(&self, name: &str, answer: &Answer) -> Option<String> {
        Some(format!("{name} averages {}", FormattedFigure::mean(answer, self.layout)?.figure))
    }

    fn chance(&self, figure: &Figure) -> FormattedFigure {
        FormattedFigure::chance(figure, self.answer.method, self.layout)
    }

    /// The mean and the spread of a distribution that the lead is not about.
    fn figures(&self, answer: &Answer) -> String {
        if let Some(only) = constant(answer) {
            return format!("always {only}");
        }
        let mean =
            FormattedFigure::mean(answer, self.layout).map(|mean| format!("mean {}{DOT}", mean.figure));
        mean.unwrap_or_default() + &spread(answer)
    }
}

/// The places of a text's outcomes, in the order that they are shown.
pub fn texts_in_order(program: &Program, answer: &Answer) -> Vec<usize> {
    let mut places: Vec<usize> = (0..answer.outcomes.len()).collect();
    places.sort_by_key(|place| program.rank(&program.items[answer.item], answer.outcomes[*place].value));
    places
}

pub fn text_name(program: &Program, raw: i64) -> String {
    let text = program.value(Type::Text, raw).to_string();
    if text.trim().is_empty() { "(blank)".to_owned() } else { clipped(&text, CHARACTERS) }
}

/// The one outcome, where no other is possible.
fn constant(answer: &Answer) -> Option<i64> {
    let complete = answer.unlisted == Unlisted::default() && !matches!(answer.method, Method::Sampled { .. });
    match answer.outcomes[..] {
        [only] if complete => Some(only.value),
        _ => None,
    }
}

fn spread(answer: &Answer) -> String {
    if constant(answer).is_some() {
        return String::new();
    }
    let deviation = answer.sd.map(|sd| format!("standard deviation {}", number(sd)));
    let median = quantile(answer, 0.5).map(|median| format!("median {median}"));
    [deviation, median, middle(answer)].into_iter().flatten().collect::<Vec<_>>().join(DOT)
}

fn middle(answer: &Answer) -> Option<String> {
    // Leaving out exactly a tenth at the bottom, as at the top, keeps a symmetric range symmetric.
    Some(match (quantile(answer, 0.1 + 1e-9)?, quantile(answer, 0.9)?) {
        (low, high) if low == high => format!("middle 80%: {low}"),
        (low, high) => format!("middle 80%: {low} to {high}"),
    })
}

fn quantile(answer: &Answer, share: f64) -> Option<i64> {
    let placed = answer.rest < NEGLIGIBLE || (!answer.unlisted.below && answer.rest < 1.0 - share);
    answer.quantile(share).filter(|_| placed)
}
