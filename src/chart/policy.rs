//! What the picture and the text of a policy share, and its description in words.

use super::PolicyPlot;
use super::reduce::thin;
use crate::wording::message;

/// Options are told apart by these, for those who cannot tell their colours apart.
const LETTERS: [char; 8] = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];

impl PolicyPlot {
    pub(super) fn choice(&self, row: usize, column: usize) -> Option<usize> {
        let choice = self.choices.get(row * self.columns.values.len() + column);
        choice.copied().flatten().filter(|&option| option < self.options.len())
    }

    fn cells(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..self.rows.values.len())
            .flat_map(|row| (0..self.columns.values.len()).map(move |column| (row, column)))
    }

    /// How many cells cannot happen.
    pub(super) fn impossible(&self) -> usize {
        self.cells().filter(|&(row, column)| self.choice(row, column).is_none()).count()
    }

    /// Whether the options are too many for a letter and a colour each, and so are taken as a scale.
    pub(super) fn is_ramp(&self) -> bool {
        self.options.len() > LETTERS.len()
    }

    /// What stands for an option in a cell.
    pub(super) fn mark(&self, option: usize) -> String {
        if self.is_ramp() { self.options[option].clone() } else { LETTERS[option].to_string() }
    }

    /// An option as a key names it.
    pub(super) fn key(&self, option: usize) -> String {
        let name = &self.options[option];
        if self.is_ramp() {
            return name.clone();
        }
        message!("chart-lettered", letter = self.mark(option), name).to_string()
    }

    /// The options that a key lists: all of them, or a few from one end of a ramp to the other.
    pub(super) fn keyed(&self) -> Vec<usize> {
        let mut keyed = thin(self.options.len().saturating_sub(1), LETTERS.len() - 1);
        keyed.extend(self.options.len().checked_sub(1));
        keyed
    }

    /// The picture in words, for its alt text.
    pub fn alt(&self) -> String {
        let (rows, columns) = (&self.rows.name, &self.columns.name);
        let region = |option: usize| {
            let cells = self.cells().filter(|&(row, column)| self.choice(row, column) == Some(option));
            let down = cells.clone().map(|(row, _)| self.rows.values[row]);
            let across = cells.clone().map(|(_, column)| self.columns.values[column]);
            Some(message!(
                "chart-alt-policy-option",
                option = &self.options[option],
                count = cells.count(),
                rows,
                least_row = down.clone().min()?,
                most_row = down.max()?,
                columns,
                least_column = across.clone().min()?,
                most_column = across.max()?
            ))
        };
        let mut sentences = vec![message!("chart-alt-policy", rows, columns)];
        if self.is_ramp() {
            let chosen = self.cells().filter_map(|(row, column)| self.choice(row, column));
            sentences.extend(chosen.clone().min().zip(chosen.max()).map(|(first, last)| {
                message!("chart-alt-policy-ramp", first = &self.options[first], last = &self.options[last])
            }));
        } else {
            sentences.extend((0..self.options.len()).filter_map(region));
        }
        let count = self.impossible();
        sentences.extend((count > 0).then(|| message!("chart-alt-impossible", count)));
        sentences.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use crate::chart::samples::policy;

    #[test]
    fn the_alt_text_says_where_each_option_is_best() {
        let plot = policy(2, 3, 3, |hp, foe| (hp + foe < 5).then_some(usize::from(foe > hp)));
        assert_eq!(
            plot.alt(),
            "Grid of the best choice for each hp and foe. \
             “way 0” is best in 3 cells, within hp 1 to 2 and foe 1 to 2. \
             “way 1” is best in 2 cells, within hp 1 to 1 and foe 2 to 3. 1 cell cannot happen."
        );
        let ramp = policy(5, 5, 30, |hp, foe| Some((hp * foe) as usize));
        assert!(ramp.alt().ends_with("It runs from “way 1” to “way 25”."));
        assert_eq!(ramp.keyed(), [0, 5, 10, 15, 20, 25, 29]);
    }
}
