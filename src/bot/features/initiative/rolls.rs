//! Rolling or dealing initiative, and `/init reroll`.

use super::cards::Dealer;
use super::rights::Viewer;
use super::view::ChangeSummary;
use super::{LockedOrder, names, nobody, view};
use crate::bot::dispatch::{Handled, PendingRolls, RequestContext, sheets, stored_dice};
use crate::bot::input::SingleRoll;
use crate::bot::protocol::{Arguments, Audience, Block, Problem, Words, say};
use crate::bot::render::{Detail, explain_single};
use crate::resolve::Type;
use crate::store::{Changes, Combatant, Fight, Initiative, Player, Score, Secrecy};
use crate::wording::message;

pub const CARD: &str = "card";

/// What was typed for an initiative, or for a change to one.
pub enum InitiativeDice {
    Line(Box<SingleRoll>),
    Card,
}

pub struct InitiativeRoll {
    pub score: Score,
    /// The total and its dice.
    pub shown: Vec<Block>,
}

/// Rolls and deals for one command, and keeps what must be committed with it.
pub struct Roller<'a> {
    request: &'a RequestContext,
    rolls: PendingRolls,
    pub dealer: Option<Dealer>,
}

/// A macro of that name comes first.
pub fn means_card(typed: &str, request: &RequestContext) -> bool {
    typed.trim().eq_ignore_ascii_case(CARD) && request.context.macros.named(CARD).is_none()
}

impl InitiativeDice {
    pub fn read(typed: &str, request: &RequestContext) -> Result<Self, Problem> {
        let single = SingleRoll::read(typed, &request.context)?;
        if single.item().kind == Type::Truth {
            return Err(
                Problem::new(message!("init-not-a-number")).with_hint(message!("init-not-a-number-hint"))
            );
        }
        Ok(Self::Line(Box::new(single)))
    }

    /// For a whole initiative, where `+3` is more likely a bonus than a value.
    pub fn read_whole(typed: &str, request: &RequestContext) -> Result<Self, Problem> {
        match typed.trim().strip_prefix('+').map(|bonus| bonus.trim().parse::<u32>()) {
            Some(Ok(bonus)) => Err(Problem::new(message!("init-bare-bonus", bonus))
                .with_hint(message!("init-bare-bonus-hint", bonus))),
            _ if means_card(typed, request) => Ok(Self::Card),
            _ => Self::read(typed, request),
        }
    }

    pub fn is_card(&self) -> bool {
        matches!(self, Self::Card)
    }

    pub fn initiative(&self) -> Initiative {
        let Self::Line(single) = self else { return Initiative::Card };
        let fixed = single.item().value.as_constant();
        fixed.map_or_else(|| Initiative::Dice(stored_dice(single)), Initiative::Fixed)
    }

    pub fn explanation(&self) -> Vec<Block> {
        match self {
            Self::Line(single) if !single.line.program.reads_secret() => explain_single(single),
            _ => Vec::new(),
        }
    }
}

impl InitiativeRoll {
    fn fixed(value: i64) -> Self {
        Self { score: value.into(), shown: vec![say!("init-fixed", value).line()] }
    }

    /// The card, or else the number.
    pub fn total(&self) -> String {
        view::card_or(&self.score.card, self.score.value)
    }
}

impl<'a> Roller<'a> {
    /// Locks the deck only if the fight is dealt cards, or `wants_card`.
    pub async fn new(request: &'a RequestContext, fight: &Fight, wants_card: bool) -> Result<Self, Problem> {
        let deals = wants_card || fight.entries().iter().any(|entry| entry.initiative == Initiative::Card);
        let dealer = if deals { Some(Dealer::new(request, fight).await?) } else { None };
        Ok(Self { request, rolls: PendingRolls::default(), dealer })
    }

    pub fn roll(&mut self, dice: &InitiativeDice, entry: &Combatant) -> Result<InitiativeRoll, Problem> {
        match dice {
            InitiativeDice::Line(single) => self.roll_dice(single, entry, entry.hidden),
            InitiativeDice::Card => self.deal(entry),
        }
    }

    /// Rolls the entry's stored dice, with the dialect, game and macros that they were first read with.
    pub fn again(&mut self, entry: &Combatant) -> Result<InitiativeRoll, Problem> {
        match &entry.initiative {
            Initiative::Fixed(value) => Ok(InitiativeRoll::fixed(*value)),
            Initiative::Dice(dice) => {
                let single = SingleRoll::read(&dice.text, &self.request.context_of(dice)?)?;
                self.roll_as(&entry.owner, &single, entry, entry.hidden)
            }
            Initiative::Card => self.deal(entry),
        }
    }

    /// Rolls dice that the caller has typed. The roll is recorded for the entry's owner, so that a secret one is in
    /// nobody else's history, unless it reads a secret character, which the owner may not know.
    pub fn roll_dice(
        &mut self,
        single: &SingleRoll,
        entry: &Combatant,
        is_secret: bool,
    ) -> Result<InitiativeRoll, Problem> {
        let caller = self.request.caller.person().into();
        let roller = if single.line.program.reads_secret() { &caller } else { &entry.owner };
        self.roll_as(roller, single, entry, is_secret)
    }

    fn roll_as(
        &mut self,
        roller: &Player,
        single: &SingleRoll,
        entry: &Combatant,
        is_secret: bool,
    ) -> Result<InitiativeRoll, Problem> {
        // Only the total is shown of a secret character's copy, and to a thread's GM, who cannot read the character.
        let may_read = roller.id == self.request.caller.user || self.request.is_gm_of_cast;
        let hides_dice =
            single.line.program.reads_secret() && if is_secret { !may_read } else { entry.copy_of.is_some() };
        if !is_secret && !hides_dice {
            sheets::refuse_secret(&single.line.program)?;
        }
        if let Some(value) = single.item().value.as_constant() {
            return Ok(InitiativeRoll::fixed(value));
        }
        let rolled = self.request.roll_single(single)?;
        let (score, is_secret) = (rolled.total().into(), is_secret || hides_dice);
        let shown = match hides_dice {
            true => vec![Words::new().strong(rolled.total().to_string()).line()],
            false => rolled.results(Detail::LESS[1]),
        };
        self.rolls.note(roller, if is_secret { Secrecy::Secret } else { Secrecy::Public }, rolled);
        Ok(InitiativeRoll { score, shown })
    }

    fn deal(&mut self, entry: &Combatant) -> Result<InitiativeRoll, Problem> {
        let dealer = self.dealer.as_mut().ok_or_else(|| Problem::new(message!("init-deck-too-small")))?;
        let score = dealer.deal(entry.hidden, &mut self.request.dice())?;
        let shown = vec![Words::new().strong(view::card_or(&score.card, score.value)).line()];
        Ok(InitiativeRoll { score, shown })
    }

    /// Takes in everyone's cards, before all are dealt new ones.
    pub fn collect_cards(&mut self) {
        self.dealer.iter_mut().for_each(Dealer::collect);
    }

    pub fn shuffle_note(&self) -> Option<Block> {
        self.dealer.as_ref()?.shuffle_note()
    }

    pub fn add_to(self, changes: Changes) -> Result<Changes, Problem> {
        let changes = changes.and_log(self.rolls.into_entries(&self.request.caller));
        match self.dealer {
            Some(dealer) => dealer.add_to(changes),
            None => Ok(changes),
        }
    }
}

pub async fn command(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let (viewer, name) = (Viewer::of(&request), arguments.text("name"));
    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    let mut places = match &name {
        Some(name) => names::find(fight, viewer, name)?,
        None => viewer.seen(fight),
    };
    if places.is_empty() {
        return Err(nobody());
    }
    let is_everyone =
        name.is_none() && places.iter().all(|place| viewer.may_change(&fight.entries()[*place]));
    places.retain(|place| {
        let entry = &fight.entries()[*place];
        viewer.may_change(entry) && !matches!(entry.initiative, Initiative::Fixed(_))
    });
    if places.is_empty() {
        return Err(Problem::new(match name {
            Some(_) => message!("init-entry-has-no-dice"),
            None => message!("init-no-entry-has-dice"),
        })
        .with_hint(message!("init-no-dice-hint")));
    }

    let mut roller = Roller::new(&request, fight, false).await?;
    if fight
        .entries()
        .iter()
        .enumerate()
        .all(|(place, entry)| entry.card.is_none() || places.contains(&place))
        && name.is_none()
    {
        roller.collect_cards();
    }
    fight.set_apart(&places);
    let (mut visible, mut hidden) = (ChangeSummary::default(), ChangeSummary::default());
    for turn in fight.turns_of(&places) {
        let (entry, name) = (&fight.entries()[turn[0]], names::together(fight, &turn));
        Audience::private_if(entry.hidden).address();
        let roll = roller.again(entry).map_err(|problem| Problem {
            message: message!("init-error-in-entry", name = &name, error = problem.message),
            ..problem
        })?;
        let opening = match roll.score.card {
            Some(_) => say!("init-draws", name, count = turn.len()),
            None => say!("init-rerolls", name, count = turn.len()),
        };
        if entry.hidden { &mut hidden } else { &mut visible }.roll(opening, &roll);
        fight.set_score(turn[0], roll.score);
    }
    Audience::private_if(visible.is_empty()).address();
    if is_everyone && !visible.is_empty() && fight.reopen_round() {
        visible.say(say!("init-round-restarts"));
    }
    if visible.is_empty() { &mut hidden } else { &mut visible }.explain(roller.shuffle_note());
    let reply = match (visible.is_empty(), hidden.is_empty()) {
        (true, _) => view::private(hidden, fight, &request),
        (false, true) => view::public(visible),
        (false, false) => view::public(visible).followed_by(view::private(hidden, fight, &request)),
    };
    locked.save_with(roller, reply)
}
