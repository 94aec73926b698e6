//! `/init set` and `/init remove`.

use super::health::StartingHp;
use super::names::TakenNames;
use super::rights::Viewer;
use super::rolls::{InitiativeDice, Roller};
use super::view::ChangeSummary;
use super::{LockedOrder, names, next, status, view};
use crate::bot::dispatch::{Handled, RequestContext};
use crate::bot::protocol::{Arguments, Audience, Person, Problem, Reply, Text, Words, say};
use crate::store::{Fight, Initiative, Score, Stage};
use crate::wording::{kind, message};

/// Applies the options of `/init set` to one entry, or to several that share a turn.
struct EntryEditor<'a, 'request> {
    request: &'a RequestContext,
    fight: &'a mut Fight,
    /// Never empty.
    places: Vec<usize>,
    summary: &'a mut ChangeSummary,
    roller: &'a mut Roller<'request>,
}

pub async fn set(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let (name, viewer) = (arguments.required_text("name")?, Viewer::of(&request));
    let value =
        arguments.text("value").map(|typed| InitiativeDice::read_whole(&typed, &request)).transpose()?;
    let change = arguments
        .text("change")
        .map(|typed| InitiativeDice::read(typed.trim().trim_start_matches('+'), &request));
    let (change, rename) =
        (change.transpose()?, arguments.text("rename").as_deref().map(names::tidied).transpose()?);
    let (statuses, player, takes_turn) =
        (status::read(&arguments)?, arguments.person("player"), arguments.flag("turn"));
    let hp = arguments.text("hp").map(|typed| StartingHp::read(&typed, &request)).transpose()?;

    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    let places = names::find(fight, viewer, &name)?;
    if rename.is_some() && places.len() > 1 {
        return Err(Problem::new(message!("init-rename-one", name = &fight.entries()[places[0]].name)));
    }
    let was_hidden = fight.entries()[places[0]].hidden;
    let hidden = arguments.optional_flag("secret").unwrap_or(was_hidden);
    let drops_a_secret_name = was_hidden && !hidden && rename.is_some();
    let moves = value.is_some() || change.is_some() || takes_turn;
    if moves || rename.is_some() || player.is_some() || hidden != was_hidden {
        fight.set_apart(&places);
    }
    let mut roller =
        Roller::new(&request, fight, value.as_ref().is_some_and(InitiativeDice::is_card)).await?;
    let is_monster = |place: &usize| match &player {
        Some(player) => request.gm == Some(player.id),
        None => fight.entries()[*place].is_monster,
    };
    let is_private = hidden || (hp.is_some() && places.iter().any(is_monster));
    Audience::private_if(is_private).address();
    let mut summary = ChangeSummary::default();
    for places in fight.turns_of(&places) {
        let mut editor =
            EntryEditor { request: &request, fight, places, summary: &mut summary, roller: &mut roller };
        // These come first, so that an entry is hidden before it rolls and unhidden under its new name only.
        editor.rename_and_hide(rename.as_deref(), hidden)?;
        player.as_ref().map(|player| editor.change_player(player)).transpose()?;
        value.as_ref().map(|dice| editor.set_value(dice)).transpose()?;
        change.as_ref().map(|dice| editor.change_value(dice)).transpose()?;
    }
    for change in statuses {
        summary.say(change.apply(fight, &places, &names::together(fight, &places))?);
    }
    for (hp, &place) in hp.iter().flat_map(|hp| places.iter().map(move |place| (hp, place))) {
        let entry = fight.entry_mut(place);
        if !viewer.sees_numbers(entry) {
            return Err(Problem::new(message!("init-may-not-set-hp")));
        }
        let hp = hp.give(entry, &request.cast, &mut roller)?;
        let hp = hp.ok_or_else(|| Problem::new(message!("init-hp-on-sheet")))?;
        summary.say(say!("init-hp-set", name = &entry.name, value = hp.now, top = hp.top));
    }
    summary.explain(roller.shuffle_note());

    if takes_turn {
        viewer.require_organiser(kind!("init-may-not-give-turn"))?;
        next::settle_passes(fight, &request);
        fight.give_turn(places[0]);
    } else if summary.is_empty() {
        return Err(Problem::new(message!("init-no-change")).with_hint(message!("init-no-change-hint")));
    }
    let turn = takes_turn.then(|| next::announce(fight, &request).reply);
    let reply = match (turn, summary.is_empty()) {
        (Some(turn), true) => turn,
        (turn, _) => {
            let changed =
                if is_private { view::private(summary, fight, &request) } else { view::public(summary) };
            turn.into_iter().fold(changed, Reply::followed_by)
        }
    };
    if drops_a_secret_name {
        // Discord shows a command's options to whoever can see its first reply.
        let blocks = vec![Audience::Caller.worded(|| say!("init-unhidden-under-new-name").line())];
        return locked.save_with(roller, Reply::private(Text { blocks }).followed_by(reply));
    }
    locked.save_with(roller, reply)
}

impl EntryEditor<'_, '_> {
    fn name(&self) -> String {
        names::together(self.fight, &self.places)
    }

    fn rename_and_hide(&mut self, rename: Option<&str>, hidden: bool) -> Result<(), Problem> {
        let (old, was_hidden) = (self.name(), self.fight.entries()[self.places[0]].hidden);
        if rename.is_none() && hidden == was_hidden {
            return Ok(());
        }
        for &place in &self.places {
            let (viewer, entry) = (Viewer::of(self.request), &self.fight.entries()[place]);
            if hidden != was_hidden {
                if !viewer.shares_secrets_of(entry) {
                    return Err(Problem::new(message!("init-may-not-hide")));
                }
                names::require_room(self.fight, hidden.then_some(entry.owner.id), 1)?;
            }
            let taken = TakenNames::new(self.fight, viewer, hidden, Some(place));
            let name = match rename {
                Some(name) if taken.has(name) => {
                    return Err(names::clash(name).with_hint(message!("init-name-taken-rename-hint")));
                }
                Some(name) => name.to_owned(),
                None if hidden => entry.name.clone(),
                None => taken.free(&entry.name),
            };
            let entry = self.fight.entry_mut(place);
            (entry.name, entry.hidden) = (name, hidden);
        }
        let (name, count) = (self.name(), self.places.len());
        match (was_hidden, hidden) {
            (true, false) => self.summary.say(say!("init-unhidden", name, count)),
            (false, true) => self.summary.say(say!("init-hidden", name, count)),
            _ if name != old => self.summary.say(say!("init-renamed", old, name)),
            _ => {}
        }
        Ok(())
    }

    fn change_player(&mut self, player: &Person) -> Result<(), Problem> {
        let mut drops_dice = false;
        for &place in &self.places {
            let entry = &self.fight.entries()[place];
            // Otherwise the caller could learn how many hidden entries the other player has.
            if entry.hidden && self.request.gm != Some(self.request.caller.user) {
                return Err(Problem::new(message!("init-may-not-hand-over")));
            }
            if entry.has_secret_numbers() && !Viewer::of(self.request).shares_secrets_of(entry) {
                return Err(Problem::new(message!("init-may-not-hand-over-monster")));
            }
            if entry.hidden && entry.owner.id != player.id {
                names::require_room(self.fight, Some(player.id), 1)?;
            }
            let entry = self.fight.entry_mut(place);
            if entry.owner.id != player.id && entry.initiative.holds_secrets() {
                (entry.initiative, drops_dice) = (Initiative::Fixed(entry.value), true);
            }
            (entry.owner, entry.is_monster) = (player.clone().into(), self.request.gm == Some(player.id));
        }
        let (player, count) = (Words::new().person(player.id, &player.name), self.places.len());
        self.summary.say(say!("init-new-player", name = self.name(), player, count));
        self.summary.explain(drops_dice.then(|| say!("init-secret-dice-not-kept").aside()));
        Ok(())
    }

    /// A number sets the score in the current pass, and the entry keeps its dice. Dice replace the entry's dice.
    fn set_value(&mut self, dice: &InitiativeDice) -> Result<(), Problem> {
        let entry = &self.fight.entries()[self.places[0]];
        let (roll, initiative) = (self.roller.roll(dice, entry)?, dice.initiative());
        let is_number = matches!(initiative, Initiative::Fixed(_));
        let pass_penalty = view::pass_penalty(self.fight, self.reader());
        if !is_number || (pass_penalty == 0 && matches!(entry.initiative, Initiative::Fixed(_))) {
            let mut drops_dice = false;
            for &place in &self.places {
                let entry = self.fight.entry_mut(place);
                let is_withheld = initiative.holds_secrets() && entry.owner.id != self.request.caller.user;
                entry.initiative =
                    if is_withheld { Initiative::Fixed(roll.score.value) } else { initiative.clone() };
                drops_dice |= is_withheld;
            }
            self.summary.explain(drops_dice.then(|| say!("init-secret-dice-not-kept").aside()));
        }
        if matches!(initiative, Initiative::Dice(_)) {
            self.summary.roll(say!("init-rolls", name = self.name(), count = self.places.len()), &roll);
            self.summary.explain(dice.explanation());
        }
        self.move_to(if is_number { sum(roll.score.value, pass_penalty)? } else { roll.score });
        Ok(())
    }

    fn change_value(&mut self, dice: &InitiativeDice) -> Result<(), Problem> {
        let entry = &self.fight.entries()[self.places[0]];
        let roll = self.roller.roll(dice, entry)?;
        let score = sum(entry.value, roll.score.value)?;
        if matches!(dice.initiative(), Initiative::Dice(_)) {
            self.summary.roll(say!("init-adds", name = self.name(), count = self.places.len()), &roll);
            self.summary.explain(dice.explanation());
        }
        self.move_to(score);
        Ok(())
    }

    fn move_to(&mut self, score: Score) {
        let (reader, place, count) = (self.reader(), self.places[0], self.places.len());
        let shown = |fight: &Fight| view::score(fight, reader, &fight.entries()[place]);
        let before = shown(self.fight);
        self.fight.set_score(place, score);
        self.summary.say(say!("init-moved", name = self.name(), before, after = shown(self.fight), count));
    }

    /// Whom the reply is for.
    fn reader(&self) -> Viewer {
        if self.fight.entries()[self.places[0]].hidden { Viewer::of(self.request) } else { Viewer::CHANNEL }
    }
}

fn sum(value: i64, more: i64) -> Result<Score, Problem> {
    value.checked_add(more).map(Score::from).ok_or_else(|| Problem::new(message!("init-value-overflow")))
}

pub async fn remove(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let (name, viewer) = (arguments.required_text("name")?, Viewer::of(&request));
    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    let places = names::find(fight, viewer, &name)?;
    let hidden = fight.entries()[places[0]].hidden;
    let was_acting = places.iter().any(|place| fight.entries()[*place].stage == Stage::Acting);
    Audience::private_if(hidden).address();
    let mut summary = ChangeSummary::default();
    summary.say(say!("init-removed", name = names::together(fight, &places), count = places.len()));
    fight.remove(&places);
    if was_acting && fight.acting().is_none() && !viewer.seen(fight).is_empty() {
        summary.explain([say!("init-removed-while-acting").aside()]);
    }
    let reply = if hidden { view::private(summary, fight, &request) } else { view::public(summary) };
    locked.save(reply)
}
