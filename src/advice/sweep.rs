//! A sweep's answers, laid out with one row for each cell.

use std::collections::BTreeSet;

use super::figures::least_certain;
use crate::budget::Budget;
use crate::notation::Error;
use crate::odds::{Answer, Figure, Method};
use crate::resolve::{Axis, Program, Ties, Type};
use crate::wording::{Message, Phrasebook, message};

/// The memory for one figure, with its copies in a chart and in CSV.
const FIGURE_BYTES: usize = size_of::<Figure>() + 80;
const FIGURE_WORK: usize = 500;

/// What the figures of a column are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Mean,
    /// The chance that a truth holds, or that a text comes up.
    Chance,
    Win,
    Tie,
    Lose,
    /// The attacker's chance once the tie rule is applied.
    Success,
    /// The chance to win a `vs` that is one of several items, where ties do not count as success.
    Outright,
}

/// What a column is called, above its figures or in a legend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heading {
    /// The line has one item, so it is enough to say what the figures are.
    Quantity(Quantity),
    /// An item's label or notation. It can hold anything that was typed.
    Own(String),
    /// A text that an item can be, with the item's label or notation if the line has several.
    Text { item: Option<String>, text: String, phrasebook: Phrasebook },
}

impl Heading {
    pub fn message(&self) -> Message {
        match self {
            Self::Quantity(Quantity::Mean) => message!("sweep-heading-mean"),
            Self::Quantity(Quantity::Chance) => message!("sweep-heading-chance"),
            Self::Quantity(Quantity::Win | Quantity::Outright) => message!("sweep-heading-win"),
            Self::Quantity(Quantity::Tie) => message!("sweep-heading-tie"),
            Self::Quantity(Quantity::Lose) => message!("sweep-heading-lose"),
            Self::Quantity(Quantity::Success) => message!("sweep-heading-success"),
            Self::Own(name) => message!("sweep-heading-own", name),
            Self::Text { item: None, text, phrasebook } => {
                message!("sweep-heading-own", name = phrasebook.fact(text))
            }
            Self::Text { item: Some(item), text, phrasebook } => {
                message!("sweep-heading-item-text", item, text = phrasebook.fact(text))
            }
        }
    }

    /// The heading for programs to read, as in CSV. It is the same in every language.
    pub fn key(&self) -> String {
        match self {
            Self::Quantity(Quantity::Mean) => "mean".to_owned(),
            Self::Quantity(Quantity::Chance) => "chance".to_owned(),
            Self::Quantity(Quantity::Win | Quantity::Outright) => "win".to_owned(),
            Self::Quantity(Quantity::Tie) => "tie".to_owned(),
            Self::Quantity(Quantity::Lose) => "lose".to_owned(),
            Self::Quantity(Quantity::Success) => "success".to_owned(),
            Self::Own(name) | Self::Text { item: None, text: name, .. } => name.clone(),
            Self::Text { item: Some(item), text, .. } => format!("{item}: {text}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Column {
    pub heading: Heading,
    /// Its place among the program's items.
    pub item: usize,
    pub quantity: Quantity,
    /// One for each row. None for a mean that is not known.
    pub figures: Vec<Option<Figure>>,
}

#[derive(Clone, Debug)]
pub struct Sweep {
    /// One or two. A heat map has the first down its side and the second along its top.
    pub axes: Vec<Axis>,
    /// The value of each swept name in each row, the first name varying slowest.
    pub rows: Vec<Vec<i64>>,
    /// Never empty. A number has its mean, a truth its chance and a text one column for each wording.
    /// A lone `vs` has win, tie and lose, and success if the tie rule makes that differ from win; among
    /// other items it has one column, for its success.
    pub columns: Vec<Column>,
    /// The least certain method in any cell.
    pub method: Method,
}

impl Sweep {
    /// Charges the budget for the columns and for the reply that shows them. An item that is text needs a
    /// column for each text that it can be.
    pub fn afford(program: &Program, answers: &[Answer], budget: &mut Budget) -> Result<(), Error> {
        if program.sweep.is_empty() {
            return Ok(());
        }
        let (mut bytes, mut work) = (0, 0);
        for (index, item) in program.items.iter().enumerate() {
            let answers = || answers.iter().skip(index).step_by(program.items.len());
            let columns = match (item.ties, item.kind) {
                (Some(_), _) if program.items.len() == 1 => 4,
                (None, Type::Text) => texts(answers()).len(),
                _ => 1,
            };
            for answer in answers() {
                let searched = if item.kind == Type::Text { 4 * answer.outcomes.len() } else { 0 };
                bytes += columns * (FIGURE_BYTES + answer.figure_bytes());
                work += columns * (FIGURE_WORK + searched);
            }
        }
        budget.fits(bytes as f64)?;
        budget.wait_for(work as u64)
    }

    /// Lays out all the answers of a program, in the solver's order. None if it has no sweep.
    pub fn new(program: &Program, answers: &[Answer]) -> Option<Self> {
        if program.sweep.is_empty() || answers.is_empty() {
            return None;
        }
        let of_item = |item| answers.iter().filter(|answer| answer.item == item).collect::<Vec<_>>();
        Some(Self {
            axes: program.sweep.clone(),
            rows: of_item(0).iter().map(|answer| answer.at.clone()).collect(),
            columns: (0..program.items.len())
                .flat_map(|item| columns(program, item, &of_item(item)))
                .collect(),
            method: least_certain(answers.iter().map(|answer| answer.method)),
        })
    }

    /// The one column that a heat map shows: the first item's success, chance, mean or first text.
    pub fn headline(&self) -> &Column {
        let success = |column: &&Column| column.item == 0 && column.quantity == Quantity::Success;
        self.columns.iter().find(success).unwrap_or(&self.columns[0])
    }

    /// The columns that can share a line chart with the headline, since chances and means cannot share an axis.
    #[cfg(any(feature = "bot", test))]
    pub fn curves(&self) -> impl Iterator<Item = &Column> {
        let is_mean = self.headline().quantity == Quantity::Mean;
        self.columns.iter().filter(move |column| (column.quantity == Quantity::Mean) == is_mean)
    }
}

fn texts<'a>(answers: impl Iterator<Item = &'a Answer>) -> BTreeSet<i64> {
    let mut texts = BTreeSet::new();
    texts.extend(answers.flat_map(|answer| &answer.outcomes).map(|outcome| outcome.value));
    texts
}

fn columns(program: &Program, index: usize, answers: &[&Answer]) -> Vec<Column> {
    let item = &program.items[index];
    let alone = program.items.len() == 1;
    let title = item.label.as_deref().unwrap_or_else(|| program.source(item.span));
    let column = |heading, quantity, figure: &dyn Fn(&Answer) -> Option<Figure>| Column {
        heading,
        item: index,
        quantity,
        figures: answers.iter().map(|answer| figure(answer)).collect(),
    };
    let titled = || Heading::Own(title.to_owned());
    let heading =
        |quantity| if alone && item.label.is_none() { Heading::Quantity(quantity) } else { titled() };
    if item.ties.is_some() {
        let success = |heading, quantity| {
            column(heading, quantity, &|answer| Some(answer.versus.as_ref()?.success.clone()))
        };
        let mut contests = answers.iter().filter_map(|answer| answer.versus.as_ref());
        let success_differs = contests
            .any(|versus| versus.ruled.is_some() || matches!(versus.ties, Ties::Attacker | Ties::Reroll));
        if !alone {
            return vec![success(
                titled(),
                if success_differs { Quantity::Success } else { Quantity::Outright },
            )];
        }
        let mut columns = vec![
            column(Heading::Quantity(Quantity::Win), Quantity::Win, &|answer| {
                Some(answer.versus.as_ref()?.win.clone())
            }),
            column(Heading::Quantity(Quantity::Tie), Quantity::Tie, &|answer| {
                Some(answer.versus.as_ref()?.tie.clone())
            }),
            column(Heading::Quantity(Quantity::Lose), Quantity::Lose, &|answer| {
                Some(answer.versus.as_ref()?.lose.clone())
            }),
        ];
        columns.extend(
            success_differs.then(|| success(Heading::Quantity(Quantity::Success), Quantity::Success)),
        );
        return columns;
    }
    match item.kind {
        Type::Number | Type::Symbols | Type::Mixed => {
            vec![column(heading(Quantity::Mean), Quantity::Mean, &|answer| answer.mean.clone())]
        }
        Type::Truth => {
            vec![column(heading(Quantity::Chance), Quantity::Chance, &|answer| {
                Some(answer.chance(|value| value != 0))
            })]
        }
        Type::Text => {
            let mut texts = Vec::from_iter(texts(answers.iter().copied()));
            if let Some(result) = program.game_result(item) {
                let rank = |text: &i64| {
                    result.order.iter().position(|known| *known == program.texts[*text as usize])
                };
                texts.sort_by_key(|text| rank(text).unwrap_or(usize::MAX));
            }
            let text_column = |text: i64| {
                let wording = program.value(Type::Text, text).to_string();
                let wording = if wording.is_empty() { "\"\"".to_owned() } else { wording };
                let phrasebook = program.phrasebook_of_text(item.played, &wording);
                let heading =
                    Heading::Text { item: (!alone).then(|| title.to_owned()), text: wording, phrasebook };
                column(heading, Quantity::Chance, &|answer| Some(answer.chance(|value| value == text)))
            };
            texts.into_iter().map(text_column).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Pace;
    use crate::odds::Solver;
    use crate::resolve::compile;

    fn sweep(line: &str) -> Option<Sweep> {
        let program = compile(line, None).unwrap();
        Sweep::new(&program, &Solver::new(Pace::Full).solve(&program).unwrap())
    }

    fn printed<'c>(columns: impl IntoIterator<Item = &'c Column>) -> Vec<String> {
        let print = |column: &Column| {
            let figures: Vec<_> = column.figures.iter().flatten().filter_map(Figure::fraction).collect();
            format!("{}: {}", column.heading.message(), figures.join(" "))
        };
        columns.into_iter().map(print).collect()
    }

    #[test]
    fn a_lone_contest_has_win_tie_and_lose() {
        let pools = sweep("Nd6>=5 vs Nd6>=5 for n in 1..2").unwrap();
        assert_eq!(printed(&pools.columns), ["win: 2/9 8/27", "tie: 5/9 11/27", "lose: 2/9 8/27"]);
        assert_eq!(printed([sweep("d4 vs t for t in 1..2").unwrap().headline()]), ["success: 1/1 3/4"]);
    }

    #[test]
    fn chances_and_means_never_share_a_chart() {
        let mixed = sweep("d4 > n # over; Nd4; d4 vs n for n in {3, 1}").unwrap();
        assert_eq!(printed(mixed.curves()), ["over: 1/4 3/4", "d4 vs n: 1/2 1/1"]);
        assert_eq!(printed([&mixed.columns[1]]), ["Nd4: 15/2 5/2"]);
    }

    #[test]
    fn a_text_has_a_column_for_each_wording() {
        let texts = sweep(r#"if d2 > n then "hit" else "miss" for n in 1..2"#).unwrap();
        assert_eq!(printed(&texts.columns), ["hit: 1/2 0/1", "miss: 1/2 1/1"]);
    }

    #[test]
    fn a_games_texts_come_in_its_own_order() {
        let outcomes = sweep("v5(3, h).outcome for h in 0..1").unwrap();
        let order = ["bestial failure", "total failure", "success", "messy critical", "critical"];
        assert!(outcomes.columns.iter().map(|column| column.heading.message().to_string()).eq(order));
    }

    #[test]
    fn the_first_name_varies_slowest() {
        let grid = sweep("10*a + b for a in 1..2, b in 3..4").unwrap();
        assert_eq!(grid.rows, [[1, 3], [1, 4], [2, 3], [2, 4]]);
        assert_eq!(printed([grid.headline()]), ["mean: 13/1 14/1 23/1 24/1"]);
        assert!(sweep("2d6").is_none());
    }
}
