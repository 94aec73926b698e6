//! `/init set` and `/init remove`.

use super::names::Taken;
use super::rights::Viewer;
use super::rolls::Dice;
use super::view::Update;
use super::{LockedOrder, names, next, view};
use crate::bot::dispatch::{Handled, PendingRolls, RequestContext};
use crate::bot::protocol::{Arguments, Person, Problem, Reply, Text, Words};
use crate::store::{Fight, Initiative, Stage};

/// Applies the options of `/init set` to one entry.
struct Editor<'a> {
    request: &'a RequestContext,
    fight: &'a mut Fight,
    place: usize,
    update: Update,
    made: PendingRolls,
}

pub async fn set(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let (name, viewer) = (arguments.required_text("name")?, Viewer::of(&request));
    let value = arguments.text("value").map(|typed| Dice::read_whole(&typed, &request)).transpose()?;
    let change =
        arguments.text("change").map(|typed| Dice::read(typed.trim().trim_start_matches('+'), &request));
    let (change, rename) =
        (change.transpose()?, arguments.text("rename").as_deref().map(names::tidied).transpose()?);

    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    let place = names::find(fight, viewer, &name)?;
    let was_hidden = fight.entries()[place].hidden;
    let hidden = arguments.optional_flag("secret").unwrap_or(was_hidden);
    let drops_a_secret_name = was_hidden && !hidden && rename.is_some();
    let mut editor =
        Editor { request: &request, fight, place, update: Update::default(), made: PendingRolls::default() };
    // These come first, so that an entry is hidden before it rolls and unhidden under its new name only.
    editor.rename_and_hide(rename, hidden)?;
    arguments.person("player").map(|player| editor.hand_over(player)).transpose()?;
    value.map(|dice| editor.set_value(&dice)).transpose()?;
    change.map(|dice| editor.change_value(&dice)).transpose()?;
    let Editor { update, made, .. } = editor;

    let takes_turn = arguments.flag("turn");
    if takes_turn {
        viewer.must_run_the_fight("give an entry the turn")?;
        next::settle_passes(fight, &request);
        fight.give_turn(place);
    } else if update.is_empty() {
        return Err(Problem::new("That would change nothing.")
            .with_hint("Add an option, such as `value:15`, `change:-5` or `rename:Ogre`."));
    }
    let turn = takes_turn.then(|| next::announcement(fight, viewer));
    let reply = match (turn, update.is_empty()) {
        (Some(turn), true) => turn,
        (turn, _) => {
            let changed =
                if hidden { view::private(update, fight, viewer) } else { view::public(update, fight) };
            turn.into_iter().fold(changed, |changed, turn| changed.followed_by(turn))
        }
    };
    let changes = locked.into_changes()?.and_log(made.into_entries(&request.caller));
    if drops_a_secret_name {
        // Discord shows a command's options to whoever can see its first reply.
        let blocks = vec![Words::new().plain("The table sees it under its new name only.").line()];
        return Ok(Handled::saving(changes, Reply::private(Text { blocks }).followed_by(reply)));
    }
    Ok(Handled::saving(changes, reply))
}

impl Editor<'_> {
    fn name(&self) -> String {
        self.fight.entries()[self.place].name.clone()
    }

    fn rename_and_hide(&mut self, rename: Option<String>, hidden: bool) -> Result<(), Problem> {
        let (viewer, entry) = (Viewer::of(self.request), &self.fight.entries()[self.place]);
        let (old, was_hidden) = (entry.name.clone(), entry.hidden);
        if hidden != was_hidden {
            if !viewer.shares_secrets_of(entry) {
                return Err(Problem::new("Only its owner or the channel's GM can hide an entry."));
            }
            names::make_room(self.fight, hidden.then_some(entry.owner.id), 1)?;
        }
        let taken = Taken::new(self.fight, viewer, hidden, Some(self.place));
        let name = match rename {
            Some(name) if taken.has(&name) => {
                return Err(names::clash(&name).with_hint("Choose another name."));
            }
            Some(name) => name,
            None if hidden => old.clone(),
            None => taken.free(&old),
        };
        match (was_hidden, hidden) {
            (true, false) => self.update.say(Words::new().plain(format!("{name} joins the turn order."))),
            (false, true) => self.update.say(Words::new().plain(format!("{name} is now hidden."))),
            _ if name != old => self.update.say(Words::new().plain(format!("{old} is now called {name}."))),
            _ => {}
        }
        let entry = self.fight.entry_mut(self.place);
        (entry.name, entry.hidden) = (name, hidden);
        Ok(())
    }

    fn hand_over(&mut self, player: Person) -> Result<(), Problem> {
        let entry = &self.fight.entries()[self.place];
        // Otherwise the caller could learn how many hidden entries the other player has.
        if entry.hidden && self.request.gm != Some(self.request.caller.user) {
            return Err(Problem::new("Only the channel's GM can hand over a hidden entry."));
        }
        if entry.hidden && entry.owner.id != player.id {
            names::make_room(self.fight, Some(player.id), 1)?;
        }
        let words = Words::new().plain(format!("{} is now played by ", self.name()));
        self.update.say(words.person(player.id, &player.name).plain("."));
        self.fight.entry_mut(self.place).owner = player.into();
        Ok(())
    }

    /// A number sets the score in the current pass, and the entry keeps its dice. Dice replace the entry's dice.
    fn set_value(&mut self, dice: &Dice) -> Result<(), Problem> {
        let entry = &self.fight.entries()[self.place];
        let (thrown, initiative) = (dice.roll(entry, self.request, &mut self.made)?, dice.initiative());
        let is_number = matches!(initiative, Initiative::Fixed(_));
        let spent = view::spent(self.fight, self.reader());
        if !is_number || (spent == 0 && matches!(entry.initiative, Initiative::Fixed(_))) {
            self.fight.entry_mut(self.place).initiative = initiative;
        }
        if !is_number {
            self.update.roll(&format!("{} rolls: ", self.name()), &thrown);
            self.update.explain(dice.explanation());
        }
        self.move_to(if is_number { thrown.value.checked_add(spent) } else { Some(thrown.value) })
    }

    fn change_value(&mut self, dice: &Dice) -> Result<(), Problem> {
        let entry = &self.fight.entries()[self.place];
        let thrown = dice.roll(entry, self.request, &mut self.made)?;
        let value = entry.value.checked_add(thrown.value);
        if matches!(dice.initiative(), Initiative::Dice(_)) {
            self.update.roll(&format!("{} adds: ", self.name()), &thrown);
            self.update.explain(dice.explanation());
        }
        self.move_to(value)
    }

    fn move_to(&mut self, value: Option<i64>) -> Result<(), Problem> {
        let value = value.ok_or_else(|| Problem::new("That initiative is too far from 0 to keep."))?;
        let (reader, place) = (self.reader(), self.place);
        let score = |fight: &Fight| view::score(fight, reader, &fight.entries()[place]);
        let before = score(self.fight);
        self.fight.set_value(place, value);
        let words = Words::new().plain(format!("{} goes from {before} to ", self.name()));
        self.update.say(words.strong(score(self.fight).to_string()).plain("."));
        Ok(())
    }

    /// Whom the reply is for.
    fn reader(&self) -> Viewer {
        if self.fight.entries()[self.place].hidden { Viewer::of(self.request) } else { Viewer::TABLE }
    }
}

pub async fn remove(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let (name, viewer) = (arguments.required_text("name")?, Viewer::of(&request));
    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    let entry = fight.remove(names::find(fight, viewer, &name)?);
    let mut update = Update::default();
    update.say(Words::new().plain(format!("{} leaves the turn order.", entry.name)));
    if entry.stage == Stage::Acting && !viewer.seen(fight).is_empty() {
        update.explain([Words::new().plain("Next begins the following turn.").aside()]);
    }
    let reply = if entry.hidden { view::private(update, fight, viewer) } else { view::public(update, fight) };
    Ok(Handled::saving(locked.into_changes()?, reply))
}
