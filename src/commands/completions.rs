//! clap's completion scripts, taught what it cannot say: that an argument is
//! one of some names, or else a file.

use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use crate::cli::Cli;
use crate::levels;
use crate::model::Speed;
use crate::settings::Extent;

pub fn script(shell: Shell) -> String {
    let mut bytes = Vec::new();
    clap_complete::generate(shell, &mut command_to_complete(), "snake", &mut bytes);
    let script = String::from_utf8_lossy(&bytes);
    let levels = levels::names().join(" ");
    match shell {
        Shell::Bash => {
            script.replacen("_snake() {", "_snake_flags() {", 1) + &BASH.replace("LEVELS", &levels)
        }
        Shell::Zsh => script
            .replace(
                "NAME|FILE:_files",
                &format!("NAME|FILE:{{compadd {levels}; _files}}"),
            )
            .replace(r"last game\]:_files", r"last game\]:{compadd best; _files}"),
        // Its test for a subcommand gives up at a flag that still lacks its value.
        Shell::Fish => {
            script.replacen("or return\n", "or return 0\n", 1) + &FISH.replace("LEVELS", &levels)
        }
        _ => script.into(),
    }
}

/// The command line with the names of values, and without its hidden flags. clap would complete
/// those too, though ours are hidden because their subcommand refuses them.
fn command_to_complete() -> Command {
    Cli::command()
        .mut_args(with_names)
        .mut_subcommands(|mut subcommand| {
            subcommand.build();
            let shown = subcommand
                .get_arguments()
                .filter(|flag| !flag.is_hide_set());
            // clap cannot remove a flag, so the subcommand is made again from the others.
            Command::new(subcommand.get_name().to_owned())
                .about(subcommand.get_about().cloned().unwrap_or_default())
                .disable_help_flag(true)
                .args(shown.cloned().map(with_names))
        })
}

/// Gives a flag that takes a number the names that it takes too. Its real parser lists none,
/// because clap's errors would then offer them as the only values.
fn with_names(flag: Arg) -> Arg {
    match flag.get_long() {
        Some("width" | "height") => flag.value_parser([Extent::MAX_NAME]),
        Some("speed") => flag.value_parser(Speed::NAMED.map(|(name, _)| name)),
        _ => flag,
    }
}

/// Completes the arguments that are files. Where no name matches it gives no reply, and bash then
/// completes files by itself. The bash 3.2 of macOS has no `compopt`, so that is its only way to add
/// a folder's slash and quote a space.
const BASH: &str = r#"
_snake() {
    # _snake_flags changes IFS, and puts it back only if it was set.
    local IFS=$' \t\n'
    _snake_flags "$@"
    local word="${COMP_WORDS[COMP_CWORD]}" before="${COMP_WORDS[COMP_CWORD-1]}" names file
    # The first word and the flags are left to _snake_flags.
    [[ $COMP_CWORD -gt 1 && $word != -* ]] || return 0
    case "${COMP_WORDS[1]},$before" in
        *,--level) names="LEVELS" ;;
        *,replay | *,--check) names=best ;;
        *,--record | levels,[!-]*) names= ;;
        *) return 0 ;;
    esac
    COMPREPLY=($(compgen -W "$names" -- "$word"))
    if [[ ${#COMPREPLY[@]} -gt 0 ]]; then
        while IFS= read -r file; do COMPREPLY+=("$file"); done < <(compgen -f -- "$word")
        compopt -o filenames 2>/dev/null
    fi
    return 0
}
"#;

const FISH: &str = r#"complete -c snake -n "__fish_snake_needs_command; or __fish_snake_using_subcommand solve" -l level -r -a "LEVELS"
complete -c snake -n "__fish_snake_using_subcommand replay" -a best
"#;
