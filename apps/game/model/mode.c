/* The table of modes. A new game for two is a rule set in src/rules, and a row here. */
#include "mode.h"

#include <string.h>

/* clang-format off */
static const game_mode modes[] = {
    {"marble", PLAY_FLICK, .look = LOOK_CHECKERS, .title = {"Marble", "ビー玉"},
     {"One marble, one target", "的をひとつ狙う"},
     {"Hit the green target with the magenta marble.", "赤紫のビー玉を緑の的に当てましょう。"}},
    {"chain", PLAY_FLICK, .look = LOOK_CHECKERS, .many_targets = true,
     .title = {"Chain", "連鎖"}, {"Set off as many as you can", "一打でたくさん動かす"},
     {"Set as many targets moving as you can with one shot. Bank off the walls.",
      "一打でできるだけ多くの的を動かしましょう。壁も使えます。"}},
    {"drop", PLAY_DROP, .look = LOOK_BOARD, .takes_files = true,
     .title = {"Drop", "ドロップ"}, {"Twenty puzzles of falling marbles", "落ちるビー玉のパズル20問"},
     {"Light every target, and bring a marble to the cup.", "的をすべて光らせ、ビー玉をカップに入れましょう。"}},
    {"build", PLAY_DROP, .look = LOOK_BOARD, .builds = true,
     .title = {"Build a board", "盤づくり"}, {"Your own Drop, to share", "自分のドロップを作って共有"},
     {"Build a board for Drop, try it, and share it. With no power the marble only drops. “Ramps” is "
      "how many the player may lay.",
      "ドロップの盤を作り、試し、共有します。強さが0ならビー玉は落ちるだけです。"
      "「坂」は遊ぶ人が置ける坂の数です。"}},
    {"galton", PLAY_WATCH, .look = LOOK_BOARD, .preset = BD_PRESET_GALTON,
     .title = {"Galton board", "ゴルトンボード"}, {"Pour, and watch a bell curve grow", "流すと釣鐘の形になる"},
     {"Each peg sends a marble left or right, so most end near the middle. Pour starts again.",
      "ビー玉は釘ごとに左右に分かれ、多くは中央に集まります。「流す」でもう一度流します。"}},
    {"ring", PLAY_MATCH, LOOK_EARTH, "ring", 0.75,
     .title = {"Ring", "円出し"}, {"Knock marbles out of the circle", "ビー玉を円の外へはじき出す"},
     {"Knock marbles out of the circle to win them, and shoot again while you do. The first to "
      "have seven wins.", "円の外に出したビー玉は自分のもの。出せたら続けて打てます。先に7個取れば勝ちです。"}},
    {"eight-ball", PLAY_MATCH, LOOK_POOL, "eight-ball", 0.5,
     .title = {"Eight-ball", "エイトボール"}, {"Solids or stripes, then the 8", "自分の組を落とし、最後に8番"},
     {"Pocket all the solids or all the stripes, and then the 8. Hit one of your own balls first; "
      "then a ball must drop or reach a cushion.",
      "ソリッドかストライプをすべて落とし、最後に8番を落とします。"
      "先に自分の球に当て、そのあと球が落ちるかクッションに届く必要があります。"}},
    {"nine-ball", PLAY_MATCH, LOOK_POOL, "nine-ball", 0.5,
     .title = {"Nine-ball", "ナインボール"}, {"Lowest ball first; the 9 wins", "小さい番号から当て、9番で勝ち"},
     {"Hit the lowest ball first, and shoot again while balls drop. Whoever pockets the 9 wins. "
      "Three fouls in a row lose. Right after the break, Push out lets you hit anything or nothing.",
      "いちばん小さい番号に先に当て、球が落ちれば続けて打てます。"
      "9番を落とせば勝ち、3回続けてファウルすると負けです。"
      "ブレイクの直後は「プッシュアウト」で何にも当てずに打てます。"}},
    {"snooker", PLAY_MATCH, LOOK_SNOOKER, "snooker", 0.55,
     .title = {"Snooker", "スヌーカー"}, {"A red, a color, a red", "赤とカラーを交互に"},
     {"Pot a red and a color in turn, and then the colors in order, from yellow (2) to black (7). "
      "A foul gives the other player at least 4. The higher score wins.",
      "赤とカラーを交互に落とし、最後に黄（2点）から黒（7点）まで順に落とします。"
      "ファウルは相手に4点以上。得点の多いほうが勝ちです。"}},
    {"three-cushion", PLAY_MATCH, LOOK_CAROM, "three-cushion", 0.75,
     .title = {"Three-cushion", "スリークッション"}, {"Three cushions and both balls", "3回のクッションと2つの的球"},
     {"Score by hitting both other balls, with at least three cushions before the second.",
      "手球を2つの的球に当てます。2つ目に当たる前に3回以上クッションに入れば得点です。"}},
    {"practice", PLAY_PRACTICE, LOOK_POOL, "eight-ball", 0.5, .takes_files = true,
     .title = {"Practice", "練習"},
     {"Your own balls and walls", "球と壁を自由に置く"},
     {"There are no rules. Move, add and remove balls, draw walls, and save the table.",
      "ルールはありません。球を動かし、足し、消し、壁を描いて、台を保存できます。"}},
    {"scene", PLAY_WATCH, .takes_files = true,
     .title = {"Scene", "シーン"}, {"A scene in motion", "動くシーン"},
     {"The scene runs exactly as it does in “bidama run”.",
      "シーンは「bidama run」とまったく同じように動きます。"}},
};
/* clang-format on */

const game_mode *mode_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        if (mode_can_start(&modes[i]) && index-- == 0) {
            return &modes[i];
        }
    }
    return NULL;
}

const game_mode *mode_named(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(modes); i++) {
        if (strcmp(name, modes[i].name) == 0) {
            return &modes[i];
        }
    }
    return NULL;
}

const game_mode *mode_for_files(play_style style) {
    const game_mode *mode = modes;
    while (mode->style != style || !mode->takes_files) {
        mode++;
    }
    return mode;
}

const game_mode *mode_for_building(void) {
    const game_mode *mode = modes;
    while (!mode->builds) {
        mode++;
    }
    return mode;
}
