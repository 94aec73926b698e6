//! `/init set` and `/init remove`.

use super::names::{self, Taken};
use super::rights::Viewer;
use super::rolls::Dice;
use super::view::{self, News};
use super::{Open, next};
use crate::commands::single::Made;
use crate::commands::{Answer, Arguments, Call, Person, Problem, Reply, Text, Words};
use crate::store::{Fight, Initiative, Stage};

/// One entry on its way through `/init set`.
struct Editor<'a> {
    call: &'a Call,
    fight: &'a mut Fight,
    place: usize,
    news: News,
    made: Made,
}

pub async fn set(call: Call, arguments: Arguments) -> Answer {
    let (name, viewer) = (arguments.required_text("name")?, Viewer::of(&call));
    let value = arguments.text("value").map(|typed| Dice::read_whole(&typed, &call)).transpose()?;
    let change =
        arguments.text("change").map(|typed| Dice::read(typed.trim().trim_start_matches('+'), &call));
    let (change, rename) =
        (change.transpose()?, arguments.text("rename").as_deref().map(names::tidied).transpose()?);

    let mut open = Open::new(&call).await?;
    let fight = &mut open.order.fight;
    let place = names::find(fight, viewer, &name)?;
    let was_hidden = fight.entries()[place].hidden;
    let hidden = arguments.optional_flag("secret").unwrap_or(was_hidden);
    let drops_a_secret_name = was_hidden && !hidden && rename.is_some();
    let mut editor = Editor { call: &call, fight, place, news: News::default(), made: Made::default() };
    // These come first, so that an entry is hidden before it rolls and unhidden under its new name only.
    editor.rename_and_hide(rename, hidden)?;
    arguments.person("player").map(|player| editor.hand_over(player)).transpose()?;
    value.map(|dice| editor.set_value(&dice)).transpose()?;
    change.map(|dice| editor.change_value(&dice)).transpose()?;
    let Editor { news, made, .. } = editor;

    let takes_turn = arguments.flag("turn");
    if takes_turn {
        viewer.must_run_the_fight("give an entry the turn")?;
        next::settle_passes(fight, &call);
        fight.give_turn(place);
    } else if news.is_empty() {
        return Err(Problem::new("That would change nothing.")
            .with_hint("Add an option, such as `value:15`, `change:-5` or `rename:Ogre`."));
    }
    let turn = takes_turn.then(|| next::announcement(fight, viewer));
    let reply = match (turn, news.is_empty()) {
        (Some(turn), true) => turn,
        (turn, _) => {
            let changed = if hidden { view::private(news, fight, viewer) } else { view::public(news, fight) };
            turn.into_iter().fold(changed, |changed, turn| changed.followed_by(turn))
        }
    };
    open.commit().await?;
    made.record(&call);
    if drops_a_secret_name {
        // Discord shows a command's options to whoever can see its first reply.
        let blocks = vec![Words::new().plain("The table sees it under its new name only.").line()];
        return Ok(Reply::private(Text { blocks }).followed_by(reply).into());
    }
    Ok(reply.into())
}

impl Editor<'_> {
    fn name(&self) -> String {
        self.fight.entries()[self.place].name.clone()
    }

    fn rename_and_hide(&mut self, rename: Option<String>, hidden: bool) -> Result<(), Problem> {
        let (viewer, entry) = (Viewer::of(self.call), &self.fight.entries()[self.place]);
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
            (true, false) => self.news.say(Words::new().plain(format!("{name} joins the turn order."))),
            (false, true) => self.news.say(Words::new().plain(format!("{name} is now hidden."))),
            _ if name != old => self.news.say(Words::new().plain(format!("{old} is now called {name}."))),
            _ => {}
        }
        let entry = self.fight.entry_mut(self.place);
        (entry.name, entry.hidden) = (name, hidden);
        Ok(())
    }

    fn hand_over(&mut self, player: Person) -> Result<(), Problem> {
        let entry = &self.fight.entries()[self.place];
        // Whether there is room among their hidden entries is not for the caller to learn.
        if entry.hidden && self.call.gm != Some(self.call.caller.user) {
            return Err(Problem::new("Only the channel's GM can hand over a hidden entry."));
        }
        if entry.hidden && entry.owner.id != player.id {
            names::make_room(self.fight, Some(player.id), 1)?;
        }
        let words = Words::new().plain(format!("{} is now played by ", self.name()));
        self.news.say(words.person(player.id, &player.name).plain("."));
        self.fight.entry_mut(self.place).owner = player.into();
        Ok(())
    }

    /// A number is the score as it stands in this pass, and leaves an entry its dice. Dice replace them.
    fn set_value(&mut self, dice: &Dice) -> Result<(), Problem> {
        let entry = &self.fight.entries()[self.place];
        let (thrown, initiative) = (dice.roll(entry, self.call, &mut self.made)?, dice.initiative());
        let is_number = matches!(initiative, Initiative::Fixed(_));
        let spent = view::spent(self.fight, self.reader());
        if !is_number || (spent == 0 && matches!(entry.initiative, Initiative::Fixed(_))) {
            self.fight.entry_mut(self.place).initiative = initiative;
        }
        if !is_number {
            self.news.roll(&format!("{} rolls: ", self.name()), &thrown);
            self.news.explain(dice.explanation());
        }
        self.move_to(if is_number { thrown.value.checked_add(spent) } else { Some(thrown.value) })
    }

    fn change_value(&mut self, dice: &Dice) -> Result<(), Problem> {
        let entry = &self.fight.entries()[self.place];
        let thrown = dice.roll(entry, self.call, &mut self.made)?;
        let value = entry.value.checked_add(thrown.value);
        if matches!(dice.initiative(), Initiative::Dice(_)) {
            self.news.roll(&format!("{} adds: ", self.name()), &thrown);
            self.news.explain(dice.explanation());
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
        self.news.say(words.strong(score(self.fight).to_string()).plain("."));
        Ok(())
    }

    /// Whom the reply is for.
    fn reader(&self) -> Viewer {
        if self.fight.entries()[self.place].hidden { Viewer::of(self.call) } else { Viewer::TABLE }
    }
}

pub async fn remove(call: Call, arguments: Arguments) -> Answer {
    let (name, viewer) = (arguments.required_text("name")?, Viewer::of(&call));
    let mut open = Open::new(&call).await?;
    let fight = &mut open.order.fight;
    let entry = fight.remove(names::find(fight, viewer, &name)?);
    let mut news = News::default();
    news.say(Words::new().plain(format!("{} leaves the turn order.", entry.name)));
    if entry.stage == Stage::Acting && !viewer.seen(fight).is_empty() {
        news.explain([Words::new().plain("Next begins the following turn.").aside()]);
    }
    let reply = if entry.hidden { view::private(news, fight, viewer) } else { view::public(news, fight) };
    open.commit().await?;
    Ok(reply.into())
}
