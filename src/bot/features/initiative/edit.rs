//! `/init set` and `/init remove`.

use super::names::TakenNames;
use super::rights::Viewer;
use super::rolls::InitiativeDice;
use super::view::ChangeSummary;
use super::{LockedOrder, names, next, view};
use crate::bot::dispatch::{Handled, PendingRolls, RequestContext};
use crate::bot::protocol::{Arguments, Person, Problem, Reply, Text, Words, say};
use crate::store::{Fight, Initiative, Stage};
use crate::wording::{kind, message};

/// Applies the options of `/init set` to one entry.
struct EntryEditor<'a> {
    request: &'a RequestContext,
    fight: &'a mut Fight,
    place: usize,
    summary: ChangeSummary,
    rolls: PendingRolls,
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

    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    let place = names::find(fight, viewer, &name)?;
    let was_hidden = fight.entries()[place].hidden;
    let hidden = arguments.optional_flag("secret").unwrap_or(was_hidden);
    let drops_a_secret_name = was_hidden && !hidden && rename.is_some();
    let mut editor = EntryEditor {
        request: &request,
        fight,
        place,
        summary: ChangeSummary::default(),
        rolls: PendingRolls::default(),
    };
    // These come first, so that an entry is hidden before it rolls and unhidden under its new name only.
    editor.rename_and_hide(rename, hidden)?;
    arguments.person("player").map(|player| editor.change_player(player)).transpose()?;
    value.map(|dice| editor.set_value(&dice)).transpose()?;
    change.map(|dice| editor.change_value(&dice)).transpose()?;
    let EntryEditor { summary, rolls, .. } = editor;

    let takes_turn = arguments.flag("turn");
    if takes_turn {
        viewer.require_organiser(kind!("init-may-not-give-turn"))?;
        next::settle_passes(fight, &request);
        fight.give_turn(place);
    } else if summary.is_empty() {
        return Err(Problem::new(message!("init-no-change")).with_hint(message!("init-no-change-hint")));
    }
    let turn = takes_turn.then(|| next::announcement(fight, viewer));
    let reply = match (turn, summary.is_empty()) {
        (Some(turn), true) => turn,
        (turn, _) => {
            let changed =
                if hidden { view::private(summary, fight, viewer) } else { view::public(summary, fight) };
            turn.into_iter().fold(changed, |changed, turn| changed.followed_by(turn))
        }
    };
    let changes = locked.into_changes()?.and_log(rolls.into_entries(&request.caller));
    if drops_a_secret_name {
        // Discord shows a command's options to whoever can see its first reply.
        let blocks = vec![say!("init-unhidden-under-new-name").line()];
        return Ok(Handled::saving(changes, Reply::private(Text { blocks }).followed_by(reply)));
    }
    Ok(Handled::saving(changes, reply))
}

impl EntryEditor<'_> {
    fn name(&self) -> String {
        self.fight.entries()[self.place].name.clone()
    }

    fn rename_and_hide(&mut self, rename: Option<String>, hidden: bool) -> Result<(), Problem> {
        let (viewer, entry) = (Viewer::of(self.request), &self.fight.entries()[self.place]);
        let (old, was_hidden) = (entry.name.clone(), entry.hidden);
        if hidden != was_hidden {
            if !viewer.shares_secrets_of(entry) {
                return Err(Problem::new(message!("init-may-not-hide")));
            }
            names::require_room(self.fight, hidden.then_some(entry.owner.id), 1)?;
        }
        let taken = TakenNames::new(self.fight, viewer, hidden, Some(self.place));
        let name = match rename {
            Some(name) if taken.has(&name) => {
                return Err(names::clash(&name).with_hint(message!("init-name-taken-rename-hint")));
            }
            Some(name) => name,
            None if hidden => old.clone(),
            None => taken.free(&old),
        };
        match (was_hidden, hidden) {
            (true, false) => self.summary.say(say!("init-unhidden", name = &name)),
            (false, true) => self.summary.say(say!("init-hidden", name = &name)),
            _ if name != old => self.summary.say(say!("init-renamed", old, name = &name)),
            _ => {}
        }
        let entry = self.fight.entry_mut(self.place);
        (entry.name, entry.hidden) = (name, hidden);
        Ok(())
    }

    fn change_player(&mut self, player: Person) -> Result<(), Problem> {
        let entry = &self.fight.entries()[self.place];
        // Otherwise the caller could learn how many hidden entries the other player has.
        if entry.hidden && self.request.gm != Some(self.request.caller.user) {
            return Err(Problem::new(message!("init-may-not-hand-over")));
        }
        if entry.hidden && entry.owner.id != player.id {
            names::require_room(self.fight, Some(player.id), 1)?;
        }
        let mention = Words::new().person(player.id, &player.name);
        self.summary.say(say!("init-new-player", name = self.name(), player = mention));
        self.fight.entry_mut(self.place).owner = player.into();
        Ok(())
    }

    /// A number sets the score in the current pass, and the entry keeps its dice. Dice replace the entry's dice.
    fn set_value(&mut self, dice: &InitiativeDice) -> Result<(), Problem> {
        let entry = &self.fight.entries()[self.place];
        let (roll, initiative) = (dice.roll(entry, self.request, &mut self.rolls)?, dice.initiative());
        let is_number = matches!(initiative, Initiative::Fixed(_));
        let pass_penalty = view::pass_penalty(self.fight, self.reader());
        if !is_number || (pass_penalty == 0 && matches!(entry.initiative, Initiative::Fixed(_))) {
            self.fight.entry_mut(self.place).initiative = initiative;
        }
        if !is_number {
            self.summary.roll(say!("init-rolls", name = self.name()), &roll);
            self.summary.explain(dice.explanation());
        }
        self.move_to(if is_number { roll.value.checked_add(pass_penalty) } else { Some(roll.value) })
    }

    fn change_value(&mut self, dice: &InitiativeDice) -> Result<(), Problem> {
        let entry = &self.fight.entries()[self.place];
        let roll = dice.roll(entry, self.request, &mut self.rolls)?;
        let value = entry.value.checked_add(roll.value);
        if matches!(dice.initiative(), Initiative::Dice(_)) {
            self.summary.roll(say!("init-adds", name = self.name()), &roll);
            self.summary.explain(dice.explanation());
        }
        self.move_to(value)
    }

    fn move_to(&mut self, value: Option<i64>) -> Result<(), Problem> {
        let value = value.ok_or_else(|| Problem::new(message!("init-value-overflow")))?;
        let (reader, place) = (self.reader(), self.place);
        let score = |fight: &Fight| view::score(fight, reader, &fight.entries()[place]);
        let before = score(self.fight);
        self.fight.set_value(place, value);
        self.summary.say(say!("init-moved", name = self.name(), before, after = score(self.fight)));
        Ok(())
    }

    /// Whom the reply is for.
    fn reader(&self) -> Viewer {
        if self.fight.entries()[self.place].hidden { Viewer::of(self.request) } else { Viewer::CHANNEL }
    }
}

pub async fn remove(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let (name, viewer) = (arguments.required_text("name")?, Viewer::of(&request));
    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    let entry = fight.remove(names::find(fight, viewer, &name)?);
    let mut summary = ChangeSummary::default();
    summary.say(say!("init-removed", name = &entry.name));
    if entry.stage == Stage::Acting && !viewer.seen(fight).is_empty() {
        summary.explain([say!("init-removed-while-acting").aside()]);
    }
    let reply =
        if entry.hidden { view::private(summary, fight, viewer) } else { view::public(summary, fight) };
    Ok(Handled::saving(locked.into_changes()?, reply))
}
