//! Checks a game's script when it is loaded, so that a mistake is reported with its line in the file.

use super::given_rolls::GivenRoll;
use super::{Binding, Context, Effort, Expr, Kind, MacroTexts, Meaning, Node, Resolver, Scope, Type, Typed};
use crate::games::{Example, Flaw, Game, Games, HAS_TARGET, Located, RerollRule, VsRule};
use crate::notation::lexicon::Role;
use crate::notation::{Error, Script, Span, ast};
use crate::wording::message;

/// `games` holds `game`, and whatever else its examples may call.
pub fn try_out(game: &Game, games: Games) -> Result<(), Flaw> {
    let context = Context { games, ..Context::default() };
    script(game, &context, &mut Effort::default())?;
    game.examples.iter().try_for_each(|own| example(own, &context, &mut Effort::default()))
}

/// Like `try_out`, for one of several games that share a budget.
#[cfg(feature = "bot")]
pub fn try_out_within(game: &Game, games: Games, effort: &mut Effort) -> Result<(), Flaw> {
    let context = Context { games, ..Context::default() };
    script(game, &context, effort)?;
    game.examples.iter().try_for_each(|own| example(own, &context, effort))
}

fn example(example: &Example, context: &Context, effort: &mut Effort) -> Result<(), Flaw> {
    let program = context.compile_within(&example.line, None, effort);
    program.map(drop).map_err(|error| Flaw::of_error(example.line_in_file, &error))
}

fn script(game: &Game, context: &Context, effort: &mut Effort) -> Result<(), Flaw> {
    let macros = MacroTexts::default();
    let any_roll =
        Script::new(std::iter::empty()).expression("1d6+1").map_err(|error| Flaw::of_error(None, &error))?;
    let mut resolver = Resolver::new(context, &macros, effort);
    let target = game.lexicon.with(Role::Target).map(|_| (HAS_TARGET, Type::Truth, None));
    let parameters =
        game.parameters.iter().map(|parameter| (&*parameter.name, parameter.kind(), parameter.role));
    for (name, kind, role) in target.into_iter().chain(parameters) {
        let open = Typed::scalar(Expr::new(Kind::Var(resolver.new_slot()), Span::default()), kind, false);
        let meaning = match role {
            Some(Role::Roll | Role::NamedRoll) => Meaning::Roll(GivenRoll {
                body: &any_roll,
                scope: Scope::default(),
                within: None,
                reroll_limit: None,
            }),
            _ => Meaning::Value { typed: Box::new(open), place: None },
        };
        resolver.scope = resolver.scope.with(name, meaning);
    }
    for text in game.parameters.iter().filter_map(|parameter| parameter.texts()).flatten() {
        resolver.text(text, Span::default()).map_err(|error| Flaw::of_error(None, &error))?;
    }
    let mut bindings = Vec::new();
    for definition in &game.script.parsed {
        bindings.extend(resolver.define(definition).map_err(|error| game.script.flaw(&error))?);
    }
    results(game, &mut resolver)?;
    game.reroll.iter().try_for_each(|rule| reroll(rule, &bindings, &mut resolver))?;
    game.vs.iter().try_for_each(|rule| vs(rule, &mut resolver))?;
    for phrase in &game.headline {
        phrase
            .parsed
            .values()
            .chain(&phrase.parsed.when)
            .try_for_each(|part| check_no_dice(part, phrase, &mut resolver))?;
    }
    if let Some(mark) = game.marks.iter().find(|mark| !has_tag(&bindings, &mark.tag)) {
        return Err(Flaw::new(mark.line_in_file, message!("games-unknown-mark-tag", tag = &mark.tag)));
    }
    for faces in game.highlight.iter().chain(game.marks.iter().map(|mark| &mark.faces)) {
        faces.parsed.iter().try_for_each(|face| check_no_dice(face, faces, &mut resolver))?;
    }
    Ok(())
}

fn results(game: &Game, resolver: &mut Resolver) -> Result<(), Flaw> {
    for result in &game.results {
        let name = &result.name;
        let kind = match resolver.kind_of(name) {
            Type::Mixed => Type::Number,
            kind => kind,
        };
        let unknown = result.order.iter().find(|text| !resolver.collected.texts.contains(text));
        let definition = game.script.parsed.iter().rfind(|definition| definition.name == result.name);
        let unlisted = definition.and_then(|definition| unlisted(&definition.value, &result.order));
        let cause = match (kind, unknown) {
            (Type::Symbols, _) => message!("resolve-result-symbols", name),
            (Type::Text, Some(text)) => {
                message!("resolve-result-order-unknown-text", name, text)
            }
            (Type::Number | Type::Truth, _) if !result.order.is_empty() => {
                message!("resolve-result-order-not-text", name)
            }
            (Type::Number | Type::Text, _) if result.in_vs => {
                message!("resolve-result-in-vs-not-truth", name)
            }
            (Type::Number | Type::Text, _) if game.lexicon.verdict.as_ref() == Some(&result.name) => {
                message!("resolve-result-verdict-not-truth", name)
            }
            _ => match unlisted.filter(|_| !result.order.is_empty()) {
                Some(text) => message!("resolve-result-order-incomplete", name, text),
                None => continue,
            },
        };
        return Err(Flaw::new(result.line_in_file, cause));
    }
    Ok(())
}

fn reroll<'a>(rule: &'a RerollRule, script: &[Binding], resolver: &mut Resolver<'a>) -> Result<(), Flaw> {
    if let Some(tag) = rule.tags().find(|tag| !has_tag(script, tag)) {
        return Err(Flaw::new(rule.line_in_file, message!("resolve-reroll-unknown-tag", tag)));
    }
    let Some(unless) = &rule.unless else { return Ok(()) };
    check_no_dice(&unless.parsed, unless, resolver)?;
    match resolver.scalar_expr(&unless.parsed).map_err(|error| unless.flaw(&error))?.kind {
        Type::Truth => Ok(()),
        _ => Err(unless.flaw(&Error::new(message!("resolve-reroll-unless-not-truth")))),
    }
}

fn has_tag(script: &[Binding], tag: &str) -> bool {
    let mut dice = script.iter().flat_map(|binding| Node::from(binding).descendants()).filter_map(Node::dice);
    dice.any(|dice| dice.tag.as_deref() == Some(tag))
}

fn vs<'a>(rule: &'a VsRule, resolver: &mut Resolver<'a>) -> Result<(), Flaw> {
    let mut kind_of = |part: &'a Located<ast::Expr>| {
        check_no_dice(&part.parsed, part, resolver)?;
        Ok(resolver.scalar_expr(&part.parsed).map_err(|error| part.flaw(&error))?.kind)
    };
    for part in rule.compare.iter().chain(&rule.tie_breaks) {
        if kind_of(part)? == Type::Text {
            return Err(part.flaw(&Error::new(message!("resolve-vs-not-number"))));
        }
    }
    match &rule.passes {
        Some(passes) if kind_of(passes)? != Type::Truth => {
            Err(passes.flaw(&Error::new(message!("resolve-vs-passes-not-truth"))))
        }
        _ => Ok(()),
    }
}

/// A text that some branch gives, and `order` lacks.
fn unlisted<'a>(expr: &'a ast::Expr, order: &[String]) -> Option<&'a String> {
    match &expr.bare().kind {
        ast::Kind::Text(text) => Some(text).filter(|text| !order.contains(text)),
        ast::Kind::If { then, otherwise, .. } => unlisted(then, order).or_else(|| unlisted(otherwise, order)),
        ast::Kind::Lookup(lookup) => {
            let values = lookup.entries.iter().map(|entry| &entry.value);
            values.chain(&lookup.otherwise).find_map(|value| unlisted(value, order))
        }
        ast::Kind::Let(_, body) => unlisted(body, order),
        _ => None,
    }
}

/// Refuses dice in a headline or a highlight. They would be rolled separately, and so not match the results.
fn check_no_dice<'a, T>(
    expr: &'a ast::Expr,
    place: &Located<T>,
    resolver: &mut Resolver<'a>,
) -> Result<(), Flaw> {
    let before = resolver.dice_terms;
    resolver.scalar_expr(expr).map_err(|error| place.flaw(&error))?;
    if resolver.dice_terms > before {
        let error = Error::new(message!("resolve-dice-in-description"));
        return Err(place.flaw(&error.with_hint(message!("resolve-dice-in-description-hint"))));
    }
    Ok(())
}
