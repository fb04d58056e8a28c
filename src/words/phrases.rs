//! Each phrase, in English and in Simplified Chinese.

use std::fmt::Display;

use super::{Language, Words};
use crate::model::{Pace, Size, TableKey};

/// Each phrase becomes a method. One that lacks a language fails to compile.
macro_rules! phrases {
    ($($name:ident $(($($value:ident: $kind:ty),+))? = $english:literal, $chinese:literal;)+) => {
        impl Words {
            $(pub fn $name(self $($(, $value: $kind)+)?) -> String {
                match self.language {
                    Language::En => format!($english),
                    Language::Zh => format!($chinese),
                }
            })+
        }
    };
}

phrases! {
    // The status line.
    score = "Score", "得分";
    best = "Best", "最高";
    length = "Length", "长度";
    speed = "Speed", "速度";
    bonus = "Bonus", "奖励";
    per_second(moves: impl Display) = "{moves}/s", "{moves}/秒";
    goal(points: u32) = "goal {points}", "目标 {points}";
    goal_reached(points: u32) = "goal {points} reached!", "目标 {points} 达成！";
    replayed(done: usize, all: usize) = "move {done}/{all}", "第 {done}/{all} 步";
    new_record = "New record!", "新纪录！";

    // The names of keys.
    arrow_keys = "Arrows", "方向键";
    left_key = "Left", "左方向键";
    right_key = "Right", "右方向键";
    space_key = "Space", "空格";
    enter_key = "Enter", "回车";

    // What a key does. A hint puts the key's name in front.
    to_steer = "steer", "转向";
    to_move = "move", "移动";
    to_pause = "pause", "暂停";
    to_resume = "resume", "继续";
    to_restart = "restart", "重来";
    to_play_again = "play again", "再玩一局";
    to_open_menu = "menu", "菜单";
    to_quit = "quit", "退出";
    to_say_yes = "yes", "是";
    to_say_no = "no", "否";
    to_go_back = "back", "返回";
    to_change_speed = "speed", "速度";
    to_change_theme = "theme", "主题";
    to_enlarge = "make it bigger", "放大棋盘";
    to_continue = "continue", "继续上局";
    to_continue_with(score: u32) = "continue, {score} points", "继续上局，{score} 分";
    to_continue_on(score: u32, board: impl Display) =
        "continue, {score} points on {board}",
        "继续上局，{score} 分（{board}）";
    to_continue_by_other_rules(score: u32) =
        "continue, {score} points, other rules",
        "继续上局，{score} 分（其他规则）";
    to_start = "start", "开始";
    to_next_level = "next level", "下一关";
    to_play_on = "play on", "继续本局";
    to_next_round = "next round", "下一回合";
    to_replay = "replay", "回放";
    to_watch_again = "watch again", "再看一遍";
    to_step = "step", "单步";
    to_step_back = "step back", "后退";
    to_change_pace = "pace", "快慢";
    to_jump = "jump", "跳转";
    to_change = "change", "更改";
    to_turn_page = "more", "翻页";
    to_choose = "choose", "选择";
    to_next_value = "next value", "下一个值";
    to_set_keys = "set keys", "设置按键";
    to_play = "play", "开始";
    to_watch = "watch", "观看";
    to_remove = "remove", "删除";

    // Around a game.
    press_an_arrow = "Press an arrow to start", "按方向键开始";
    best_on(size: Size, score: u32) = "Your best on {size} is {score}", "你在 {size} 的最高分是 {score}";
    best_on_at(size: Size, speed: String, score: u32) =
        "Your best on {size} at {speed} is {score}",
        "你在 {size}、速度 {speed} 的最高分是 {score}";
    paused = "Paused", "已暂停";
    how_to_resume = "Press Space or an arrow to resume", "按空格或方向键继续";
    restart_game = "End this game and restart?", "结束本局并重来？";
    resume = "Resume", "继续";
    restart = "Restart", "重新开始";
    quit = "Quit", "退出";
    autopilot = "Autopilot", "自动驾驶";
    replay = "Replay", "回放";
    you_win = "You win", "你赢了";
    board_is_full = "The board is full", "棋盘已填满";
    game_over = "Game over", "游戏结束";
    hit_wall = "You hit a wall", "你撞到了墙";
    hit_self = "You hit yourself", "你撞到了自己";
    as_full_as_it_can = "As full as it can make it", "它已尽力填满";
    laying_streets = "Planning its streets...", "正在规划路线...";
    end_of_replay = "End of replay", "回放结束";
    unfinished = "It is unfinished", "这局还没玩完";
    points(score: u32) = "Score {score}", "得分 {score}";
    points_for_record(score: u32) = "Score {score} - a new record!", "得分 {score}，新纪录！";
    place(place: usize, ending: &str) = "{place}{ending} best", "第 {place} 名{ending:.0}";
    short_of_record(points: u32) = "{points} short of your record", "比纪录少 {points} 分";
    tied_with_best = "tied with your best", "追平纪录";
    next_game_at(speed: String) = "Next game: {speed}", "下一局：{speed}";
    next_level_is(name: impl Display) = "Next level: {name}", "下一关：{name}";
    comma = ", ", "，";

    // Levels.
    level_of(number: usize, count: usize) = "Level {number} of {count}", "第 {number} 关，共 {count} 关";
    level_cleared = "Level cleared!", "过关！";
    all_levels_cleared = "All eight levels cleared!", "八关全部通过！";
    last_level_cleared = "The last level is cleared!", "最后一关通过！";
    in_all = "In all", "总分";

    // Duels.
    duel = "Duel", "对战";
    two_players = "Two players", "双人对战";
    against_rival(skill: String) = "Against the {skill} rival", "对战电脑（{skill}）";
    easy_skill = "easy", "简单";
    normal_skill = "normal", "普通";
    hard_skill = "hard", "困难";
    play_alone = "Play alone", "单人游戏";
    first_player = "Player 1", "玩家 1";
    second_player = "Player 2", "玩家 2";
    player = "Player", "玩家";
    rival = "Rival", "电脑";
    rival_of(skill: String) = "Rival ({skill})", "电脑（{skill}）";
    round = "Round", "回合";
    first_to_three = "First to three", "先胜三回合";
    round_of_three(round: u32) = "Round {round}, first to three", "第 {round} 回合，先胜三回合";
    both_players_keys(letters: String) =
        "Player 1, top left: {letters}. Player 2: arrows",
        "玩家 1 在左上：{letters}。玩家 2：方向键";
    head_on_rule = "Head-on, the longer one survives", "迎头相撞时，较长的一方存活";
    lead_rule(cells: usize) = "A lead of {cells} cells wins", "长度领先 {cells} 格即获胜";
    got_ahead(name: String, cells: usize) = "{name} got {cells} cells ahead", "{name} 领先了 {cells} 格";
    to_win(cells: usize) = "{cells} to win!", "再领先 {cells} 格获胜！";
    lengths(own: usize, other: usize) = "Length {own} against {other}", "长度 {own} 比 {other}";
    you_start_left = "You start at the top left", "你从左上方出发";
    steer_to_start = "Steer, or press Space, to start", "转向或按空格开始";
    get_ready(beats: u32) = "Get ready: {beats}", "准备：{beats}";
    wins_round(name: String) = "{name} wins the round", "{name} 赢得本回合";
    wins_match(name: String) = "{name} wins the match!", "{name} 赢得比赛！";
    draw = "A draw", "平局";
    into_wall(name: String) = "{name} hit a wall", "{name} 撞到了墙";
    into_itself(name: String) = "{name} hit its own body", "{name} 撞到了自己";
    into_other(name: String, other: String) = "{name} hit {other}", "{name} 撞到了{other}";
    head_to_head(name: String, other: String) = "{name} hit {other} head to head", "{name} 迎头撞上了{other}";
    restart_match = "End this match and restart?", "结束比赛并重来？";
    end_match = "End this match?", "结束比赛？";
    quit_match = "Quit the match?", "退出比赛？";

    // The menu.
    menu = "Menu", "菜单";
    row_of(number: usize, count: usize) = "{number} of {count}", "第 {number}/{count} 项";
    levels_page = "Levels: best/goal", "关卡：最高/目标";
    levels = "Levels", "选择关卡";
    goal_done = "done", "达成";
    rules_page = "Rules", "规则";
    options_page = "Looks and keys", "外观与按键";
    back_to_defaults = "Back to the defaults", "恢复默认设置";
    defaults_question = "Back to the defaults?", "恢复默认设置？";
    keep_settings = "No, keep my settings", "否，保留我的设置";
    forget_settings = "Yes, forget my settings", "是，清除我的设置";
    defaults_restored = "Defaults restored.", "已恢复默认设置。";
    bell = "Bell", "提示音";
    language = "Language", "语言";
    language_name = "English", "中文";
    steering_keys = "Steering keys", "转向键";
    press_up = "Press the key for up", "请按向上的键";
    press_left = "Press the key for left", "请按向左的键";
    press_down = "Press the key for down", "请按向下的键";
    press_right = "Press the key for right", "请按向右的键";
    another_for_up = "Try another key for up", "请换一个向上的键";
    another_for_left = "Try another key for left", "请换一个向左的键";
    another_for_down = "Try another key for down", "请换一个向下的键";
    another_for_right = "Try another key for right", "请换一个向右的键";
    back_to_game = "Back to the game", "返回游戏";
    new_game = "New game", "新游戏";
    classic_game = "Classic game", "经典游戏";
    saved_games = "Saved games", "存档";
    no_saved_games = "There is no saved game.", "没有存档。";
    save_is_gone = "That save is gone.", "该存档已不存在。";
    // A narrow window cuts off the end, so the verb comes first.
    remove_save(score: u32) = "Remove this save? {score} points", "删除此存档？ {score} 分";
    removing_save = "Removing this save...", "正在删除此存档...";
    high_scores = "High scores", "排行榜";
    edges = "Edges", "边界";
    walls = "walls", "围墙";
    wrap = "wrap", "穿墙";
    plain_board = "No level: the plain board", "不选关卡：普通棋盘";
    obstacles = "Obstacles", "障碍物";
    foods = "Foods", "食物数量";
    board_size = "Board size", "棋盘大小";
    the_levels = "the level's", "随关卡";
    baby_mode = "baby mode", "宝宝模式";
    speed_up = "Speed-up", "逐渐加速";
    turn_by_turn = "Turn by turn", "一键一步";
    on = "on", "开";
    off = "off", "关";
    theme = "Theme", "主题";
    classic = "classic", "经典";
    ascii = "ascii", "字符";
    garden = "garden", "花园";
    blocks = "blocks", "方块";
    emoji = "emoji", "表情";
    contrast = "contrast", "高对比";
    retro = "retro", "复古";
    line = "line", "线条";
    zoom = "Zoom", "缩放";
    automatic = "auto", "自动";
    small = "small", "小";
    normal = "normal", "中";
    large = "large", "大";
    nothing_else_works = "Nothing else works here.", "这里没有别的可选。";
    level_sets_size = "The level sets the size.", "大小由关卡决定。";
    applies_to_new_game = "Applies to a new game.", "下一局生效。";
    first_stray_key = "That key does nothing.", "这个键没有用。";
    second_stray_key = "Nor does that one.", "那个也没有用。";
    third_stray_key = "Use the ARROWS. Please!", "请用方向键！拜托！";
    last_stray_key = "Fine. Have baby mode.", "好吧，给你宝宝模式。";

    // Score tables.
    no_scores = "No scores yet.", "还没有成绩。";
    date = "Date", "日期";
    one_obstacle = "1 obstacle", "1 个障碍物";
    many_obstacles(count: u32) = "{count} obstacles", "{count} 个障碍物";
    many_foods(count: usize) = "{count} foods", "{count} 个食物";
    with_bonus = "bonus", "有奖励";
    steady(speed: String) = "speed {speed}", "速度 {speed}";
    rising(speed: String) = "speed {speed} and rising", "速度 {speed} 并加速";
    by_turns = "turn by turn", "一键一步";

    // A terminal that is too small.
    terminal_too_small = "Terminal too small", "终端窗口太小";
    too_small = "too small", "太小";
    needs(size: Size) = "needs {size}", "需要 {size}";
    has(size: Size) = "has {size}", "现为 {size}";
    too_small_for_scores = "too small for the scores", "放不下排行榜";

    // Notices.
    cannot_start(cause: String) = "Cannot start: {cause}", "无法开始：{cause}";
    remembered_unplayable =
        "Your board does not fit here; this is the default.",
        "这里放不下上次的棋盘，已改用默认棋盘。";
    remembered_level_gone(name: impl Display) =
        "The level {name} cannot be read, so this is the default board.",
        "无法读取关卡 {name}，已改用默认棋盘。";
    drawn_small(needs: Size) =
        "Drawn small: a window of {needs} would show it in full",
        "已缩小显示：{needs} 的窗口可以按原大小显示";
    if_board_looks_broken(needs: Size) =
        "If the board looks broken, enlarge the window to {needs} or play a smaller one.",
        "如果棋盘显示错乱，请把窗口放大到 {needs}，或改用较小的棋盘。";
    input_method_is_on =
        "An input method is on. Switch it off, or use the arrows.",
        "输入法已开启。请关闭输入法，或使用方向键。";
    input_method_must_be_off = "Switch the input method off.", "请关闭输入法。";
    impossible_size(size: Size) = "the board cannot be {size}", "棋盘不能是 {size}";
    too_many_obstacles(most: usize) =
        "this board takes at most {most} obstacles",
        "这个棋盘最多放 {most} 个障碍物";
    no_room_for_food = "there is no room for food", "没有地方放食物";
    past_the_last(file: impl Display, most: usize) =
        "{file} and those after it are left out: the limit is {most} files",
        "{file} 及其后的文件未读取：最多 {most} 个";
    small_zoom_lacks_colour =
        "the small zoom needs colour, which NO_COLOR or --color turns off",
        "小号缩放需要颜色，但 NO_COLOR 或 --color 关闭了颜色";
    small_zoom_lacks_utf8 = "the small zoom needs a UTF-8 locale", "小号缩放需要 UTF-8 区域设置";
    small_zoom_lacks_both =
        "the small zoom needs colour (see NO_COLOR) and a UTF-8 locale",
        "小号缩放需要颜色（见 NO_COLOR）和 UTF-8 区域设置";
    would_need(lack: String, size: Size) =
        "; {size} would do, but {lack}",
        "；{size} 本来就够，但{lack}";
    largest_board(terminal: Size, board: Size, cell: String) =
        "the largest board that fits this {terminal} terminal is {board} ({cell})",
        "这个 {terminal} 的终端最大可放 {board} 的棋盘（{cell}）";
    small_cell = "at the small zoom", "小号缩放";
    normal_cell = "a cell is two columns wide", "每格占两列";
    large_cell = "a large cell is four columns by two rows", "大号缩放下每格占四列两行";
    terminal_is_only(size: Size) = "this terminal is only {size}", "这个终端只有 {size}";
    board_needs(board: Size, needs: Size) =
        "; a board of {board} needs a terminal of {needs}",
        "；{board} 的棋盘需要 {needs} 的终端";
    or_at_small_zoom(size: Size) = ", or {size} at the small zoom", "，小号缩放下为 {size}";
    cannot_save(cause: impl Display) =
        "Scores and games cannot be saved: {cause}",
        "无法保存成绩和对局：{cause}";
    not_recorded(cause: String) = "Not recorded: {cause}", "未能录像：{cause}";
    not_removed(cause: String) = "Not removed: {cause}", "未能删除：{cause}";
    played_on_elsewhere = "played on in another terminal", "另一个终端已接着玩了这局";
    too_large(file: impl Display, limit: u64) =
        "{file} is too large: the limit is {limit} MiB",
        "{file} 太大：上限为 {limit} MiB";
    damaged(file: impl Display, cause: &str) =
        "{file} is damaged: {cause}",
        "{file} 已损坏：{cause}";
    set_aside(file: impl Display, to: impl Display) =
        "{file} was damaged; set aside as {to}",
        "{file} 已损坏，已改名为 {to}";
    newer_version(file: impl Display, version: u64) =
        "{file} is from a newer version of snake (format {version}); left as it is",
        "{file} 来自更新的版本（格式 {version}），未作改动";
    missing(file: impl Display) = "{file} is missing", "找不到 {file}";
    not_a_file(file: impl Display) = "{file} is not a regular file", "{file} 不是普通文件";
    not_a_recording(file: impl Display) =
        "{file} is not a recording, so none is written there",
        "{file} 不是录像，因此不会写入";
    locked(file: impl Display) = "{file} is held by another program", "{file} 被其他程序占用";
}

impl Words {
    pub fn table_heading(self, key: &TableKey) -> String {
        let TableKey {
            size,
            wrap,
            level,
            obstacles,
            pace,
            foods,
            bonus,
        } = key;
        let mut parts = Vec::new();
        if let Some(level) = level {
            parts.push(level.name.to_string());
        }
        parts.push(size.to_string());
        parts.push(self.kind_of_edges(*wrap));
        match obstacles {
            0 => {}
            1 => parts.push(self.one_obstacle()),
            _ => parts.push(self.many_obstacles(*obstacles)),
        }
        if !foods.is_one() {
            parts.push(self.many_foods(foods.get()));
        }
        if *bonus {
            parts.push(self.with_bonus());
        }
        parts.push(match *pace {
            Pace::Steady(speed) => self.steady(self.rate(speed)),
            Pace::SpeedUp(speed) => self.rising(self.rate(speed)),
            Pace::Step => self.by_turns(),
        });
        parts.join(&self.comma())
    }
}
