//! Corrected lines to offer with an error, where a simple replacement will do.

use super::Resolver;
use crate::notation::ast::{self, Kind};
use crate::notation::{Offer, Span};

impl Resolver<'_> {
    /// What is written at `span`, if that is in the line itself and not in a macro or a game.
    fn written(&self, span: Span) -> Option<&str> {
        Some(span.of(self.line)).filter(|text| self.site.is_none() && !text.is_empty())
    }

    pub(super) fn fix(&self, span: Span, respelt: impl FnOnce(&str) -> Option<String>) -> Option<Offer> {
        Some(Offer::new(self.line, span, respelt(self.written(span)?)?))
    }

    /// `2d6+1d8` as `pool(2d6, 1d8)`.
    pub(super) fn pool_fix(&self, sum: &ast::Expr) -> Option<Offer> {
        let terms = self.plain_dice(sum.addends())?;
        self.fix(sum.span, |_| Some(format!("pool({})", terms.join(", "))))
    }

    /// `{1d8, 1d6}!` as `{1d8!, 1d6!}`, where that is the group's only modifier.
    pub(super) fn each_term_fix(&self, group: &ast::Expr, span: Span) -> Option<Offer> {
        let Kind::Group(entries) = &group.kind else { return None };
        let modifier = self.written(Span::new(group.span.end, span.end))?.trim();
        let terms = self.plain_dice(entries)?;
        self.fix(span, |_| Some(format!("{{{}{modifier}}}", terms.join(&format!("{modifier}, ")))))
    }

    /// `1d1!` as `1d1!o` and `d6rr<7` as `d6ro<7`.
    pub(super) fn once_fix(&self, dice: Span) -> Option<Offer> {
        self.fix(dice, |text| {
            let is_plain = !["!!", "!p", "!o"].iter().any(|mark| text.contains(mark));
            let mut marks = [("rr", "ro"), ("!", "!o")].into_iter().filter(|(mark, _)| text.contains(mark));
            let (mark, once) = marks.next().filter(|_| is_plain && marks.next().is_none())?;
            Some(text.replace(mark, once))
        })
    }

    /// `3d{"hit", ""}` as a count of its first symbol.
    pub(super) fn count_fix(&self, pool: &ast::Expr) -> Option<Offer> {
        let Kind::Dice(dice) = &pool.kind else { return None };
        let ast::Die::Symbols(faces) = &dice.die else { return None };
        let symbol = faces.iter().find_map(|face| face.text().split_whitespace().next())?;
        self.fix(pool.span, |dice| Some(format!("count({dice}, \"{symbol}\")")))
    }

    fn plain_dice<'e>(&self, terms: impl IntoIterator<Item = &'e ast::Expr>) -> Option<Vec<&str>> {
        let is_dice =
            |term: &ast::Expr| matches!(&term.kind, Kind::Dice(dice) if dice.modifiers.count.is_none());
        terms.into_iter().map(|term| self.written(term.span).filter(|_| is_dice(term))).collect()
    }
}
