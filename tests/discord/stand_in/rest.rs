//! The HTTP API: reads each request, and hands it to the part of the world that it concerns.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{FromRequest, Multipart, Request, State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, routing};
use serde_json::{Value, json};

use super::message::{Draft, Part};
use super::rules::{self, Verdict, require};
use super::{APPLICATION_ID, BOT_TOKEN, GUILD_ID, Mishap, Registration, Shared, World, gateway, payloads};

pub(super) fn routes(shared: Arc<Shared>) -> Router {
    let upgrade = async |State(shared): State<Arc<Shared>>, uri: Uri, request: WebSocketUpgrade| {
        let refusals = shared.with(|world| {
            let refusals = world.faults.refused_connections;
            world.faults.refused_connections = refusals.saturating_sub(1);
            refusals
        });
        if refusals > 0 {
            return StatusCode::SERVICE_UNAVAILABLE.into_response();
        }
        request.on_upgrade(move |connection| gateway::converse(shared, connection, uri.path() == "/resume"))
    };
    let sockets = Router::new().route("/", routing::get(upgrade)).route("/resume", routing::get(upgrade));
    sockets.fallback(serve).with_state(shared)
}

/// Counts a request as delayed until it goes on, or the bot hangs up.
struct Delay<'a>(&'a Shared);

impl Delay<'_> {
    async fn wait(shared: &Shared, time: Duration) {
        shared.with(|world| world.delayed += 1);
        let _delay = Delay(shared);
        tokio::time::sleep(time).await;
    }
}

impl Drop for Delay<'_> {
    fn drop(&mut self) {
        self.0.with(|world| world.delayed -= 1);
    }
}

async fn serve(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let (method, path) = (request.method().to_string(), request.uri().path().to_owned());
    if let Some(id) = path.strip_prefix("/attachments/") {
        return shared.with(|world| download(world, id, &request));
    }
    if header_of(&request, header::AUTHORIZATION) != format!("Bot {BOT_TOKEN}") {
        return refusal(StatusCode::UNAUTHORIZED, 0, "401: Unauthorized");
    }
    let is_listing = method == "GET" && path.ends_with("/commands");
    if is_listing && request.uri().query() != Some("with_localizations=true") {
        shared.with(|world| world.violations.push("Discord would list the commands untranslated".into()));
    }
    let draft = read(request).await;
    let mishap = shared.with(|world| {
        world.requests.extend(draft.iter().map(|draft| draft.payload.clone()));
        if world.limited.as_ref().is_some_and(|(limited, until)| *limited == path && Instant::now() < *until)
        {
            world.violations.push("a request before its Retry-After".into());
        }
        let mishap = world.faults.mishaps.pop_front().or(world.faults.usual_mishap).unwrap_or(Mishap::Spared);
        if let Mishap::RateLimited(wait) = mishap {
            world.limited = Some((path.clone(), Instant::now() + wait));
        }
        mishap
    });
    let obey = |world: &mut World| {
        let steps: Vec<_> = path.strip_prefix("/api/v10/").unwrap_or_default().split('/').collect();
        draft.and_then(|draft| route(world, &method, &steps, draft, &shared.address)).unwrap_or_else(|rule| {
            world.violations.push(format!("{method} {path}: {rule}"));
            refusal(StatusCode::BAD_REQUEST, 50_035, &rule)
        })
    };
    match mishap {
        Mishap::Spared => return shared.with(obey),
        Mishap::Delayed(time) => {
            Delay::wait(&shared, time).await;
            return shared.with(obey);
        }
        Mishap::InvalidContent => {
            let fault =
                json!({"code": "BASE_TYPE_MAX_LENGTH", "message": "Must be 2000 or fewer in length."});
            let errors = json!({"data": {"content": {"_errors": [fault]}}});
            let body = json!({"code": 50_035, "message": "Invalid Form Body", "errors": errors});
            return (StatusCode::BAD_REQUEST, Json(body)).into_response();
        }
        // As some proxies do, it quotes the address.
        Mishap::Status(status) => return refusal(StatusCode::from_u16(status).unwrap(), 0, &path),
        Mishap::RateLimited(wait) => {
            let headers = [(header::RETRY_AFTER, wait.as_secs_f64().to_string())];
            return (headers, refusal(StatusCode::TOO_MANY_REQUESTS, 0, "You are being rate limited."))
                .into_response();
        }
        Mishap::Ignored => {}
        Mishap::AnswerLost => drop(shared.with(obey)),
    }
    std::future::pending().await
}

fn route(world: &mut World, method: &str, path: &[&str], draft: Draft, address: &str) -> Verdict<Response> {
    if world.faults.blocked_word.is_some_and(|word| draft.payload.to_string().contains(word)) {
        return Ok(refusal(StatusCode::BAD_REQUEST, 200_000, "Message was blocked by automatic moderation"));
    }
    if let ["applications" | "webhooks", application, ..] = path {
        require(*application == APPLICATION_ID.to_string(), "an unknown application")?;
    }
    Ok(match (method, path) {
        ("GET", ["gateway"] | ["gateway", "bot"]) => {
            let remaining = if world.faults.spend_all_logins { 0 } else { 1_000 };
            Json(payloads::gateway_offer(address, remaining)).into_response()
        }
        ("GET", ["oauth2", "applications", "@me"]) => Json(world.application.clone()).into_response(),
        ("GET", ["applications", _, "commands"]) => registered(world, None),
        ("GET", ["applications", _, "guilds", guild, "commands"]) if *guild == GUILD_ID.to_string() => {
            registered(world, Some(GUILD_ID))
        }
        ("PUT", ["applications", _, "commands"])
            if world.application["integration_types_config"]["1"].is_null() =>
        {
            refusal(StatusCode::BAD_REQUEST, 50_035, "Invalid Form Body")
        }
        ("PUT", ["applications", _, "commands"]) => register(world, None, &draft.payload)?,
        ("PUT", ["applications", _, "guilds", guild, "commands"]) if *guild == GUILD_ID.to_string() => {
            register(world, Some(GUILD_ID), &draft.payload)?
        }
        ("GET" | "PUT", ["applications", _, "guilds", _, "commands"]) => {
            refusal(StatusCode::FORBIDDEN, 50_001, "Missing Access")
        }
        ("POST", ["interactions", id, token, "callback"]) => {
            let index = exchange(world, token)?;
            require(*id == payloads::interaction_id(index), "the id and the token do not match")?;
            if world.exchanges[index].callback.as_ref() == Some(&draft.payload) {
                return Ok(refusal(
                    StatusCode::BAD_REQUEST,
                    40_060,
                    "Interaction has already been acknowledged.",
                ));
            }
            world.acknowledge(index, draft)?;
            StatusCode::NO_CONTENT.into_response()
        }
        ("GET", ["channels", channel]) => Json(world.channel(channel)?).into_response(),
        ("POST", ["channels", channel, "messages"]) => world.post(channel, draft)?,
        ("POST", ["webhooks", _, token]) => {
            Json(payloads::message(&world.follow_up(exchange(world, token)?, draft)?)).into_response()
        }
        ("PATCH", ["webhooks", _, token, "messages", "@original"]) => {
            Json(payloads::message(&world.edit_original(exchange(world, token)?, draft)?)).into_response()
        }
        ("PATCH", ["webhooks", _, token, "messages", id]) => {
            match world.edit_follow_up(exchange(world, token)?, id, draft)? {
                Some(message) => Json(payloads::message(&message)).into_response(),
                None => refusal(StatusCode::NOT_FOUND, 10_008, "Unknown Message"),
            }
        }
        ("DELETE", ["webhooks", _, token, "messages", "@original"]) => {
            world.delete_original(exchange(world, token)?)?;
            StatusCode::NO_CONTENT.into_response()
        }
        _ => return Err("no such route".into()),
    })
}

fn download(world: &mut World, id: &str, request: &Request) -> Response {
    if !header_of(request, header::AUTHORIZATION).is_empty() {
        world.violations.push("the token was sent to the file server".into());
    }
    match id.parse::<usize>().ok().and_then(|id| world.files.get(id.checked_sub(1)?)) {
        Some(bytes) => bytes.clone().into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn exchange(world: &World, token: &str) -> Verdict<usize> {
    let index = token.rsplit('-').next().and_then(|index| index.parse().ok());
    let is_known =
        |index: &usize| *index < world.exchanges.len() && payloads::interaction_token(*index) == token;
    index.filter(is_known).ok_or("an unknown token".into())
}

fn register(world: &mut World, guild: Option<u64>, payload: &Value) -> Verdict<Response> {
    let commands = payload.as_array().ok_or("commands come as a list")?;
    rules::commands(commands, guild.is_some())?;
    world.registrations.push(Registration { guild, commands: commands.clone() });
    Ok(registered(world, guild))
}

fn registered(world: &World, guild: Option<u64>) -> Response {
    let latest = world.registrations.iter().rfind(|registration| registration.guild == guild);
    let commands = latest.iter().flat_map(|registration| &registration.commands);
    Json(commands.enumerate().map(payloads::registered).collect::<Vec<_>>()).into_response()
}

fn refusal(status: StatusCode, code: u32, message: &str) -> Response {
    (status, Json(json!({"code": code, "message": message}))).into_response()
}

fn header_of(request: &Request, name: header::HeaderName) -> &str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// A body is empty, JSON, or a form of JSON and files.
async fn read(request: Request) -> Verdict<Draft> {
    let malformed = |error: &dyn std::error::Error| format!("a malformed body: {error}");
    let mut draft = Draft { payload: Value::Null, parts: vec![] };
    let content_type = header_of(&request, header::CONTENT_TYPE);
    if content_type.starts_with("application/json") {
        Json(draft.payload) = Json::from_request(request, &()).await.map_err(|error| malformed(&error))?;
    } else if content_type.starts_with("multipart/form-data") {
        let mut form = Multipart::from_request(request, &()).await.map_err(|error| malformed(&error))?;
        while let Some(field) = form.next_field().await.map_err(|error| malformed(&error))? {
            let name = field.name().unwrap_or_default().to_owned();
            let file_name = field.file_name().map(str::to_owned);
            let bytes = field.bytes().await.map_err(|error| malformed(&error))?.to_vec();
            match file_name {
                Some(file_name) => draft.parts.push(Part { field: name, file_name, bytes }),
                None if name == "payload_json" => {
                    draft.payload = serde_json::from_slice(&bytes).map_err(|error| malformed(&error))?;
                }
                None => return Err(format!("an unknown form field, {name}")),
            }
        }
    }
    Ok(draft)
}
