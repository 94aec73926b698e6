//! `oddsmith doctor`.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::process::oddsmith;
use crate::stand_in::{APPLICATION_ID, BOT_TOKEN, Faults, GUILD_ID, StandIn};
use crate::table::Table;

#[track_caller]
fn report(discord: &StandIn, settings: &[(&str, &str)], status: i32) -> String {
    let output = oddsmith(&TempDir::new().unwrap(), discord, settings).arg("doctor").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(status), "{report}");
    assert!(!report.contains(BOT_TOKEN) && !report.contains("s3cret"), "{report}");
    report
}

#[track_caller]
fn assert_fails(discord: &StandIn, settings: &[(&str, &str)], check: &str, advice: &str) {
    let report = report(discord, settings, 1);
    let opening = format!("FAILED {check}: ");
    assert!(report.lines().any(|line| line.starts_with(&opening) && line.contains(advice)), "{report}");
}

#[test]
fn a_sound_set_up_gets_its_links_and_costs_no_login() {
    let table = Table::open();
    let report = report(&table.discord, &[], 0);
    assert!(report.lines().all(|line| line.starts_with("ok ")), "{report}");
    assert!(report.contains(&format!("/oauth2/authorize?client_id={APPLICATION_ID}&")), "{report}");
    assert_eq!(table.discord.with(|world| (world.gateway.logins.len(), world.registrations.len())), (1, 1));

    let output =
        oddsmith(&table.bot.home(), &table.discord, &[]).args(["doctor", "--json"]).output().unwrap();
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    let checks: Vec<_> =
        json["checks"].as_array().unwrap().iter().map(|each| each["check"].clone()).collect();
    assert_eq!(json["ok"], true);
    assert_eq!(checks, ["settings", "store", "token", "gateway", "install", "commands", "invite", "invite"]);
}

#[test]
fn each_wrong_setting_gets_its_remedy() {
    let discord = StandIn::start(Faults::default());
    for (setting, check, advice) in [
        (("DISCORD_TOKEN", ""), "settings", "Reset Token"),
        (("DISCORD_TOKEN", "stale.s3cret"), "token", "Reset Token"),
        (("ODDSMITH_SHARDS", "9/8"), "settings", "ODDSMITH_SHARDS"),
        (("ODDSMITH_GAMES", "nowhere"), "games", "cannot be read"),
        (("DATABASE_URL", "sqlite://nowhere/oddsmith.db"), "store", "folder"),
        (("DISCORD_GUILD_ID", "99"), "commands", "/oauth2/authorize"),
    ] {
        assert_fails(&discord, &[setting], check, advice);
    }
}

#[test]
fn each_wrong_switch_in_the_portal_is_named() {
    for (field, value, advice) in [
        ("integration_types_config", json!({"0": {}}), "tick User Install"),
        ("integration_types_config", json!({"1": {}}), "tick Guild Install"),
        ("interactions_endpoint_url", json!("https://old.invalid"), "Interactions Endpoint URL"),
        ("bot_require_code_grant", json!(true), "Code Grant"),
    ] {
        let discord = StandIn::start(Faults::default());
        discord.with(|world| world.application[field] = value);
        assert_fails(&discord, &[], "install", advice);
    }
}

#[test]
fn inline_rolls_need_their_intent() {
    let (table, inline) = (Table::open(), [("ODDSMITH_INLINE", "1")]);
    assert!(report(&table.discord, &inline, 0).contains("may read messages"));
    table.discord.with(|world| world.application["flags"] = json!(0));
    assert_fails(&table.discord, &inline, "inline", "Message Content Intent");
    assert_fails(&table.discord, &[("ODDSMITH_INLINE", "maybe")], "settings", "ODDSMITH_INLINE");
    report(&table.discord, &[], 0);
}

#[test]
fn a_blocked_gateway_and_spent_logins_are_told_apart() {
    let blocked = StandIn::start(Faults { refused_connections: 1, ..Faults::default() });
    assert_fails(&blocked, &[], "gateway", "WebSocket");
    let spent = StandIn::start(Faults { spend_all_logins: true, ..Faults::default() });
    assert_fails(&spent, &[], "gateway", "10 minutes");
}

#[test]
fn commands_that_are_missing_stale_or_doubled_are_found() {
    assert_fails(&StandIn::start(Faults::default()), &[], "commands", "none are registered");
    let table = Table::open();
    let in_one_server = report(&table.discord, &[("DISCORD_GUILD_ID", &GUILD_ID.to_string())], 1);
    assert!(in_one_server.contains("lists each twice"), "{in_one_server}");
    table.discord.with(|world| world.registrations[0].commands[0]["options"] = json!([]));
    assert_fails(&table.discord, &[], "commands", "another version's /roll:");
    table.discord.with(|world| world.registrations[0].commands[1]["description_localizations"] = json!(null));
    assert_fails(&table.discord, &[], "commands", "another version's /roll, /");
}
