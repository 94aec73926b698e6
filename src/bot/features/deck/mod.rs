//! `/deck`: a channel's deck of cards.

mod faces;
mod tarot;
mod view;

use crate::bot::dispatch::{
    Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handled, Handler, Input, Pressed,
    RequestContext, expired,
};
use crate::bot::protocol::{
    Arguments, Audience, CommandSpec, GroupSpec, OptionKind, OptionSpec, Placement, Problem, Reply,
    Suggestion, Text, Typing, Words, Workload, say,
};
use crate::store::{Address, Changes, Deck, Draft, TurnOrder, limits};
use crate::wording::{kind, message};
pub use view::card_name;

pub const FEATURE: Feature = Feature {
    commands: &[NEW, DRAW, SHOW, SHUFFLE],
    group: Some(GroupSpec { name: "deck", about: kind!("deck-command") }),
    buttons: &[BUTTONS],
    ..Feature::EMPTY
};

const BUTTONS: ButtonSpec = ButtonSpec::new(
    "deck",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(play(request, pressed))),
);

const NEW: Command = Command {
    spec: CommandSpec {
        name: "deck new",
        about: kind!("deck-new-command"),
        options: &[OptionSpec::optional("cards", kind!("deck-new-option-cards"), OptionKind::Suggested)],
        workload: Workload::Play,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::Custom(|_, typing| Box::pin(std::future::ready(suggest(&typing)))),
    run: Handler::Act(|request, arguments| Box::pin(new(request, arguments))),
};

const DRAW: Command = Command {
    spec: CommandSpec {
        name: "deck draw",
        about: kind!("deck-draw-command"),
        options: &[
            OptionSpec::optional(
                "count",
                kind!("deck-draw-option-count"),
                OptionKind::Integer { min: 1, max: limits::CARDS_IN_A_HAND as u32 },
            ),
            OptionSpec::optional("secret", kind!("deck-draw-option-secret"), OptionKind::Flag),
        ],
        workload: Workload::Play,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(draw(request, arguments))),
};

const SHOW: Command = Command {
    spec: CommandSpec {
        name: "deck show",
        about: kind!("deck-show-command"),
        options: &[],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, _| Box::pin(show(request))),
};

const SHUFFLE: Command = Command {
    spec: CommandSpec {
        name: "deck shuffle",
        about: kind!("deck-shuffle-command"),
        options: &[OptionSpec::optional("discards", kind!("deck-shuffle-option-discards"), OptionKind::Flag)],
        workload: Workload::Play,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(shuffle(request, arguments))),
};

async fn new(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let deck = faces::deck(&arguments.text("cards").unwrap_or_default(), request.caller.user)?;
    let mut draft = locked(&request).await?;
    if draft.document.is_some() {
        require_dealer(&request)?;
    }
    let had_hands = draft.document.as_ref().is_some_and(|old| !old.hands().is_empty());
    Audience::Channel.address();
    let made = say!("deck-made", count = deck.left(), had_hands);
    draft.document = Some(deck);
    Ok(Handled::saving(Changes::of(draft)?, announcement(made)))
}

async fn draw(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let most = limits::CARDS_IN_A_HAND;
    let count = usize::try_from(arguments.integer("count").unwrap_or(1)).ok();
    let count = count.filter(|count| (1..=most).contains(count));
    let count = count.ok_or_else(|| Problem::new(message!("deck-bad-count", most)))?;
    let mut draft = locked(&request).await?;
    let deck = draft.document.get_or_insert_with(|| Deck::playing_cards(false));
    // Where only the caller sees replies, the table has not seen the cards either.
    let is_secret = arguments.flag("secret") || request.caller.private_only;
    let drawn = match is_secret {
        true if deck.hand_of(request.caller.user).len() + count > most => {
            return Err(
                Problem::new(message!("deck-hand-full", most)).with_hint(message!("deck-hand-full-hint"))
            );
        }
        true => deck.deal_to(request.caller.person().into(), count, &mut request.dice()),
        false => deck.deal(count, &mut request.dice()),
    };
    let left = deck.left();
    let drawn = drawn.ok_or_else(|| {
        Problem::new(message!("deck-too-few", left)).with_hint(message!("deck-too-few-hint"))
    })?;
    Audience::private_if(is_secret).address();
    let mut blocks = vec![say!("deck-drawn", cards = view::names(&drawn), left).line()];
    let reply = if is_secret {
        let hand = deck.hand_of(request.caller.user);
        blocks.extend(view::hand(hand).filter(|_| hand.len() > count));
        Reply { menus: view::menus(hand), ..Reply::private(Text { blocks }) }
    } else {
        Reply::new(Audience::Channel, Text { blocks })
    };
    Ok(Handled::saving(Changes::of(draft)?, reply))
}

async fn show(request: RequestContext) -> Result<Handled, Problem> {
    let deck = request.store.read::<Deck>(Address::channel(request.place())).await?.ok_or_else(no_deck)?;
    Ok(view::whole(&deck, request.caller.user).into())
}

async fn shuffle(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    // Its lock comes first, and lets nobody be dealt a card between the two reads.
    let order = request.store.draft::<TurnOrder>(Address::channel(request.place())).await?;
    let in_play = order.document.as_ref().map(|order| order.fight.cards_in_play()).unwrap_or_default();
    let mut draft = locked(&request).await?;
    let deck = draft.document.as_mut().ok_or_else(no_deck)?;
    require_dealer(&request)?;
    let keeps_hands = arguments.flag("discards");
    let had_hands = !keeps_hands && !deck.hands().is_empty();
    if keeps_hands {
        deck.shuffle_discards(&in_play)
    } else {
        deck.shuffle()
    }
    Audience::Channel.address();
    let shuffled = say!("deck-shuffled", count = deck.left(), had_hands);
    Ok(Handled::saving(Changes::of(draft)?, announcement(shuffled)))
}

/// Shows the table some cards from the presser's hand, which makes them discards.
async fn play(request: RequestContext, Pressed { action, input }: Pressed) -> Result<Handled, Problem> {
    let (true, Input::Menu(chosen)) = (action.starts_with(view::PLAY), input) else { return Err(expired()) };
    request.caller.require_public_replies()?;
    let mut draft = locked(&request).await?;
    let deck = draft.document.as_mut().ok_or_else(no_deck)?;
    let caller = &request.caller;
    let played = chosen
        .iter()
        .map(|value| deck.discard(caller.user, |card| view::chosen_name(value) == Some(&card.name)))
        .collect::<Option<Vec<_>>>()
        .filter(|played| !played.is_empty())
        .ok_or_else(|| Problem::new(message!("deck-not-held")).with_hint(message!("deck-not-held-hint")))?;
    let hand = deck.hand_of(caller.user);
    let blocks = vec![view::hand(hand).unwrap_or_else(|| say!("deck-hand-empty").line())];
    let kept =
        Reply { placement: Placement::Replace, menus: view::menus(hand), ..Reply::private(Text { blocks }) };
    Audience::Channel.address();
    let person = Words::new().person(caller.user, &caller.name);
    let shown = announcement(say!("deck-played", person, cards = view::names(&played)));
    Ok(Handled::saving(Changes::of(draft)?, kept.followed_by(shown)))
}

async fn locked(request: &RequestContext) -> Result<Draft<Deck>, Problem> {
    Ok(request.store.draft(Address::channel(request.place())).await?)
}

/// As with a turn order, everyone may where there is no GM.
fn require_dealer(request: &RequestContext) -> Result<(), Problem> {
    if request.gm.is_none_or(|gm| gm == request.caller.user) || request.caller.rights.manage_channel {
        return Ok(());
    }
    Err(Problem::new(message!("deck-may-not-shuffle")))
}

fn announcement(words: Words) -> Reply {
    Reply::new(Audience::Channel, Text { blocks: vec![words.line()] })
}

fn no_deck() -> Problem {
    Problem::new(message!("deck-none")).with_hint(message!("remedy-make-deck"))
}

fn suggest(typing: &Typing) -> Vec<Suggestion> {
    let typed = typing.typed.trim();
    let standard = faces::STANDARD.into_iter().filter(|name| name.starts_with(&typed.to_lowercase()));
    let mut names: Vec<&str> = standard.collect();
    if names.is_empty() {
        names.push(typed);
    }
    names.into_iter().map(|name| Suggestion { shown: name.to_owned(), value: name.to_owned() }).collect()
}
