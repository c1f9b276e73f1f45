/* Everything that the game says, as PHRASE(name, English, Japanese). It is included once for each
 * meaning of PHRASE. The words about each game are in model/mode.c. */
/* clang-format off */

PHRASE(HOW_FLICK, "Press and hold, move left or right to aim, and let go to shoot. A round is ten "
       "shots. Today’s deal has the same targets for everyone, and Share sends your score on it.",
       "押したまま左右に動かして狙い、はなして発射します。1ラウンドは10打です。"
       "「今日の問題」は全員同じ配置で、「共有」で得点を送れます。")
PHRASE(HOW_STRIKE, "Drag on the table to aim, or point at a spot. Set the power and spin, then "
       "press Shoot, or pull the cue back and let go. To cancel, push it forward again. "
       "The lines show exactly where every ball will go.",
       "台をドラッグするか、狙う場所を押します。強さと撞点を決めて「ショット」を押すか、"
       "キューを引いてはなします。引いたキューを戻せば中止できます。線はすべての球の正確な軌道です。")
PHRASE(HOW_THUMB, "Drag on the ground to aim, or point at a spot. Set the power and spin, then "
       "press Shoot, or pull the arrow back and let go. To cancel, push it forward again. "
       "The lines show exactly where every marble will go.",
       "地面をドラッグするか、狙う場所を押します。強さと撞点を決めて「ショット」を押すか、"
       "矢印を引いてはなします。引いた矢印を戻せば中止できます。線はすべてのビー玉の正確な軌道です。")
PHRASE(HOW_WATCH, "Drag to look around. Drag the bar to move in time.",
       "ドラッグで見回せます。バーで時間を動かせます。")
PHRASE(HOW_ZOOM_MOUSE, "The wheel zooms.", "ホイールで拡大・縮小。")
PHRASE(HOW_ZOOM_TOUCH, "Two fingers zoom.", "2本の指で拡大・縮小。")

PHRASE(KEY_AIM, "Aim (Shift: finely)", "狙う（Shiftで微調整）")
PHRASE(KEY_DEAL, "Take aim, then shoot", "構える、発射")
PHRASE(KEY_SPIN, "Spin; center it", "撞点、中央に戻す")
PHRASE(KEY_ELEVATION, "Tilt up, down", "角度を上げる、下げる")
PHRASE(KEY_NEXT_BALL, "Aim at the next ball", "次の球を狙う")
PHRASE(KEY_SHOOT, "Shoot; pause", "ショット、一時停止")
PHRASE(KEY_ZOOM, "Zoom", "拡大・縮小")
PHRASE(KEY_SCRUB, "Back, forward in time", "時間を戻す、進める")
PHRASE(KEY_SPEED, "Fast-forward, slow motion", "早送り、スロー")
PHRASE(KEY_TOOLS, "Choose a tool", "道具を選ぶ")
PHRASE(KEY_CURSOR, "With a tool: move the cursor", "道具：カーソルを動かす")
PHRASE(KEY_USE, "With a tool: use it; next ball", "道具：使う、次の球へ")
PHRASE(KEY_CANCEL, "Cancel, or else quit", "中止、または終了")
PHRASE(KEY_CANCEL_OR_MENU, "Cancel, or else the menu", "中止、またはメニュー")

PHRASE(MENU, "Menu", "メニュー")
PHRASE(HELP, "Help", "ヘルプ")
PHRASE(UNDO, "Undo", "戻す")
PHRASE(REPLAY, "Replay", "リプレイ")
PHRASE(VIEW, "View", "視点")
PHRASE(PATHS, "Paths", "軌道")
PHRASE(HINT, "Hint", "ヒント")
PHRASE(SHARE, "Share", "共有")
PHRASE(SHOOT, "Shoot", "ショット")
PHRASE(POUR, "Pour", "流す")
PHRASE(POWER, "Power", "強さ")
PHRASE(SPIN, "Spin", "撞点")
PHRASE(ELEVATION, "Tilt", "角度")
PHRASE(FINE_AIM, "Fine aim", "微調整")
PHRASE(PLAY, "Play", "再生")
PHRASE(PAUSE, "Pause", "停止")
PHRASE(SLOW, "Slow", "スロー")
PHRASE(FAST, "Fast", "早送り")
PHRASE(SKIP, "Skip", "スキップ")
PHRASE(DONE, "Done", "完了")
PHRASE(TRY, "Try it", "挑戦")
PHRASE(MOVE_BALL, "Move ball", "手球を動かす")
PHRASE(PUSH_OUT, "Push out", "プッシュアウト")
PHRASE(NEW_GAME, "New game", "新しいゲーム")
PHRASE(PREVIOUS_GAME, "Previous game", "前のゲーム")
PHRASE(LAST_VISIT, "Last link", "前のリンク")
PHRASE(HOME, "My game", "自分のゲームへ")
PHRASE(TAGLINE, "Marbles and billiards, exact to the last bounce", "ビー玉とビリヤード。軌道は最後まで正確")
PHRASE(IN_PROGRESS, "In progress", "続きから")
PHRASE(SETTINGS, "Settings", "設定")
PHRASE(RESUME, "Back", "戻る")
PHRASE(PASTE, "Paste link", "リンクを開く")
PHRASE(QUIT, "Quit", "終了")
PHRASE(CLEAR, "Clear", "全消去")
PHRASE(SAVE, "Save", "保存")

PHRASE(TOOL_AIM, "Aim", "狙う")
PHRASE(TOOL_MOVE, "Move", "移動")
PHRASE(TOOL_ADD, "Add", "追加")
PHRASE(TOOL_REMOVE, "Remove", "削除")
PHRASE(TOOL_WALL, "Wall", "壁")
PHRASE(USE_AIM, "Drag to aim, set the power, then press Shoot.",
       "ドラッグで狙い、強さを決めて「ショット」。")
PHRASE(USE_MOVE, "Drag a ball to move it.", "球をドラッグして動かします。")
PHRASE(USE_ADD, "Press where a new ball should go.", "球を置く場所を押します。")
PHRASE(USE_REMOVE, "Press a ball or a wall to remove it.", "消したい球や壁を押します。")
PHRASE(USE_WALL, "Drag to draw a wall.", "ドラッグして壁を描きます。")
PHRASE(USE_CURSOR, "The arrow keys move the cursor, and Space uses the tool.",
       "矢印キーでカーソルを動かし、スペースで道具を使います。")

PHRASE(OPPONENT, "Opponent", "対戦相手")
PHRASE(EASY, "Easy", "初級")
PHRASE(MEDIUM, "Medium", "中級")
PHRASE(HARD, "Hard", "上級")
PHRASE(HUMAN, "A friend", "2人で")
PHRASE(PREVIEW, "Paths while aiming", "軌道の表示")
PHRASE(PREVIEW_FULL, "Every ball", "すべて")
PHRASE(PREVIEW_CONTACT, "First contact", "最初の接触まで")
PHRASE(PREVIEW_OFF, "Off", "なし")
PHRASE(TABLE, "Pool table, from the next game", "台の大きさ（次のゲームから）")
PHRASE(TABLE_9FT, "9 ft", "9フィート")
PHRASE(TABLE_7FT, "7 ft", "7フィート")
PHRASE(SOUND, "Sound", "音")
PHRASE(SOUND_ON, "On", "あり")
PHRASE(SOUND_OFF, "Off", "なし")
PHRASE(LANGUAGE, "Language", "言語")
PHRASE(ENGLISH, "English", "English")
PHRASE(JAPANESE, "日本語", "日本語")

PHRASE(PRESS, "Press and hold, move left or right to aim, and let go.",
       "押したまま左右に動かして狙い、はなします。")
PHRASE(MORE_GAMES, "More games are in the Menu.", "ほかのゲームはメニューにあります。")
PHRASE(PRESS_AGAIN, "Press and hold for the next shot.", "押したままにして次を狙います。")
PHRASE(TURN, "Move left or right to aim, and let go to shoot.",
       "左右に動かして狙い、はなして発射します。")
PHRASE(TURN_KEYS, "Aim with the arrow keys, and shoot with Space.",
       "矢印キーで狙い、スペースで発射します。")
PHRASE(HIT, "Hit!", "命中！")
PHRASE(MISS, "Missed.", "はずれ。")
PHRASE(MOVED, "%d of %d moved.", "%d / %d 個動きました。")
PHRASE(ROUND, "Shot %d / %d   Score %d   Best %d", "%d / %d 打   得点 %d   最高 %d")
PHRASE(ROUND_OVER, "The round is over, with %d.", "ラウンド終了、%d点です。")
PHRASE(YOUR_BEST, "That is your best!", "自己ベストです！")
PHRASE(RIVAL_BEATEN, "You beat your friend!", "友だちに勝ちました！")
PHRASE(SHARE_SCORE, "Share sends it to a friend.", "「共有」で友だちに送れます。")
PHRASE(ALL_HITS, "In all: hits %d, shots %d", "通算：命中 %d、発射 %d")
PHRASE(ALL_CHAINS, "Longest chain %d, shots %d", "最長の連鎖 %d、発射 %d")
PHRASE(TODAY, "Today’s deal", "今日の問題")
PHRASE(DEAL_OF, "Deal of %d-%02d-%02d", "%d年%02d月%02d日の問題")
PHRASE(RIVAL, "(to beat: %d)", "（友だちの得点 %d）")
PHRASE(SCENE_FACTS, "Balls %s   Time %s   Collisions %s", "球 %s   時刻 %s   衝突 %s")
PHRASE(SAMPLED, "(1 in %d drawn; zoom in for all)", "（%d個に1個を表示。拡大すると全部見えます）")

PHRASE(YOU, "You", "あなた")
PHRASE(COMPUTER, "Computer", "コンピューター")
PHRASE(PLAYER_1, "Player 1", "プレイヤー1")
PHRASE(PLAYER_2, "Player 2", "プレイヤー2")
PHRASE(NAME, "%s", "%s")
PHRASE(NAME_AND_LEVEL, "%s (%s)", "%s（%s）")
PHRASE(OPEN_TABLE, "Open table", "オープンテーブル")
PHRASE(SCORE, "%d / %d", "%d / %d")
PHRASE(FOULS, "Fouls in a row: %d", "連続ファウル %d")
PHRASE(YOUR_TURN, "Your turn.", "あなたの番です。")
PHRASE(THEIR_TURN, "%s to shoot.", "%sの番です。")
PHRASE(SHOOT_AGAIN, "Shoot again.", "続けて打てます。")
PHRASE(THINKING, "The computer is thinking.", "コンピューターが考えています。")
PHRASE(SHOOTING, "The computer shoots.", "コンピューターが打ちます。")
PHRASE(SEEKING_HINT, "Looking for a good shot.", "よいショットを探しています。")
PHRASE(HINTED, "The computer would play this. It scored in %d%% of its trials.",
       "コンピューターならこう打ちます。試した中での成功率は%d%%です。")
PHRASE(HINT_PUSHES_OUT, "It has turned the push out on.", "プッシュアウトをオンにしました。")
PHRASE(HINT_PLAYS_ON, "It has turned the push out off.", "プッシュアウトをオフにしました。")
PHRASE(FOLLOW_HINT, "Aim along the dashed line.", "点線に沿って狙いましょう。")
PHRASE(NO_HINT, "A hint needs a pool table with the 8 and at most one of each other ball.",
       "ヒントには、8番があり、同じ番号の球がないプール台が必要です。")
PHRASE(LET_GO, "Let go to shoot, or move back to cancel.", "はなすとショット、戻すと中止します。")
PHRASE(LET_GO_KEY, "Let go to shoot, or press Esc to cancel.", "はなすとショット、Escで中止します。")
PHRASE(LET_GO_BUTTON, "Let go to shoot, or slide off to cancel.", "はなすとショット、外にずらすと中止します。")
PHRASE(PUSHING_OUT, "Push out: you need hit nothing, and the other player may pass.",
       "プッシュアウト：何にも当てなくてよく、相手はパスできます。")
PHRASE(TWO_FOULS, "One more foul loses the game.", "次にファウルすると負けです。")
PHRASE(REPLAYING, "Replay", "リプレイ")
PHRASE(PATHS_NOW, "Paths: %s.", "軌道の表示：%s。")

PHRASE(HAND_ANYWHERE, "Ball in hand: put the cue ball anywhere.",
       "フリーボール：手球を好きな場所に置けます。")
PHRASE(HAND_AFTER_BREAK, "Ball in hand behind the line. Aim at a ball beyond it.",
       "フリーボール：手球はラインの手前に置き、その先の球を狙います。")
PHRASE(HAND_KITCHEN, "The cue ball may go anywhere behind the line.",
       "手球はラインの手前ならどこにでも置けます。")
PHRASE(HAND_RING, "The shooter may go anywhere around the ring.",
       "親玉は円のまわりの好きな場所に置けます。")

PHRASE(FOUL_SCRATCH, "Foul: the cue ball was pocketed.", "ファウル：手球がポケットに落ちました。")
PHRASE(FOUL_NO_HIT, "Foul: the cue ball hit no ball.", "ファウル：手球がどの球にも当たりませんでした。")
PHRASE(FOUL_WRONG_BALL, "Foul: the cue ball hit the %d first, instead of %s.",
       "ファウル：%d番に先に当たりました。先に当てるのは%sです。")
PHRASE(FOUL_NO_RAIL, "Foul: after the hit, no ball dropped or reached a cushion.",
       "ファウル：当たったあと、どの球も落ちず、クッションにも届きませんでした。")
PHRASE(FOUL_WEAK_BREAK, "Illegal break: nothing dropped, and fewer than four balls reached a "
       "cushion.", "ブレイク失敗：球が落ちず、クッションに届いた球も4個未満でした。")
PHRASE(FOUL_KITCHEN, "Foul: the cue ball hit a ball behind the line before crossing it.",
       "ファウル：手球がラインを越える前に、手前の球に当たりました。")
PHRASE(FOUL_RED_NOT_FIRST, "Foul: the opening shot must hit the red first.",
       "ファウル：初球は赤に先に当てます。")
PHRASE(THE_BALL, "the %d", "%d番")
PHRASE(A_SOLID, "a solid", "ソリッド")
PHRASE(A_STRIPE, "a stripe", "ストライプ")
PHRASE(EITHER_GROUP, "a solid or a stripe", "ソリッドかストライプ")

PHRASE(POCKETED, "Pocketed: %s.", "ポケット：%s。")
PHRASE(SPOTTED, "Put back: %s.", "台に戻した球：%s。")
PHRASE(NONE_POCKETED, "Nothing dropped.", "球は落ちませんでした。")
PHRASE(GETS_SOLIDS, "%s: solids.", "%sはソリッドです。")
PHRASE(GETS_STRIPES, "%s: stripes.", "%sはストライプです。")
PHRASE(MARBLES_WON, "Marbles won: %d.", "ビー玉を%d個取りました。")
PHRASE(NO_MARBLES, "No marble left the ring.", "円の外には出ませんでした。")
PHRASE(POINT, "A point, off %d cushions.", "クッション%d回で得点です。")
PHRASE(FEW_CUSHIONS, "No point: only %d of the three cushions came before the second ball.",
       "得点なし：2つ目の球の前のクッションが%d回だけでした。")
PHRASE(ONE_BALL, "No point: the second ball was missed.", "得点なし：2つ目の球に当たりませんでした。")
PHRASE(NO_BALL, "No point: both balls were missed.", "得点なし：どちらの球にも当たりませんでした。")

PHRASE(YOU_WIN, "You win!", "あなたの勝ち！")
PHRASE(THEY_WIN, "%s wins!", "%sの勝ち！")
PHRASE(END_GAME_BALL, "The game ball was pocketed.", "ゲームボールが落ちました。")
PHRASE(END_EARLY_EIGHT, "The 8 was pocketed too early.", "8番を落とすのが早すぎました。")
PHRASE(END_FOUL_ON_EIGHT, "The 8 was pocketed on a foul.", "ファウルで8番が落ちました。")
PHRASE(END_THREE_FOULS, "That was the third foul in a row.", "3回続けてのファウルです。")
PHRASE(END_SCORE, "The winning score was reached.", "目標の点数に届きました。")

PHRASE(ASK_WEAK_BREAK, "The break was not legal.", "ブレイクが成立しませんでした。")
PHRASE(ASK_EIGHT, "The 8 dropped on the break.", "ブレイクで8番が落ちました。")
PHRASE(ASK_EIGHT_FOUL, "The 8 dropped on a foul break.", "ファウルのブレイクで8番が落ちました。")
PHRASE(ASK_PUSH_OUT, "That was a push out.", "プッシュアウトされました。")
PHRASE(CHOOSES, "%s chooses", "%s：どうしますか？")
PHRASE(YOU_CHOOSE, "Your choice", "どうしますか？")
PHRASE(OPTION_ACCEPT, "Play on from here", "このまま打つ")
PHRASE(OPTION_BREAK, "Rack again and break", "組み直してブレイクする")
PHRASE(OPTION_RETURN, "Let the other player break", "相手にブレイクし直させる")
PHRASE(OPTION_PASS, "Pass the shot back", "相手に打たせる")
PHRASE(CHOSE, "The computer’s choice: %s.", "コンピューターの選択：%s。")

PHRASE(SHOT_COPIED, "A link to the shot is copied.", "ショットのリンクをコピーしました。")
PHRASE(TABLE_COPIED, "A link to this table is copied.", "この台のリンクをコピーしました。")
PHRASE(DEAL_COPIED, "A link to this deal, with your best score, is copied.",
       "この問題と最高得点のリンクをコピーしました。")
PHRASE(LINK_NOT_COPIED, "The link could not be copied.", "リンクをコピーできませんでした。")
PHRASE(LINK_TOO_BIG, "This table is too big for a link.", "この台は大きすぎてリンクにできません。")
PHRASE(LINK_ABSENT, "That is not a bidama link.", "bidamaのリンクではありません。")
PHRASE(LINK_DAMAGED, "The link is damaged, perhaps cut short. Your own game goes on.",
       "リンクが壊れているか、途中で切れています。今のゲームを続けます。")
PHRASE(LINK_NEWER, "The link needs a later version of bidama.",
       "このリンクには新しいバージョンのbidamaが必要です。")
PHRASE(LINK_OPENED, "A shared shot. Press “Try it” to play it yourself.",
       "共有されたショットです。「挑戦」で自分でも打てます。")
PHRASE(LINK_DIFFERS, "This shot ends differently than in bidama %s, which shared it.",
       "共有元の bidama %s とは違う結果になります。")
PHRASE(ENDS_MARKED, "Outlines show where the balls stopped there.", "輪郭は、そのとき球が止まった位置です。")
PHRASE(MADE_BY, "It was made by %s, and this is %s.", "作成は %s、このゲームは %s です。")
PHRASE(NEW_GAME_BEGUN, "A new game. Undo brings back the last one.",
       "新しいゲームです。「戻す」で前のゲームに戻れます。")
PHRASE(PLAYED_ELSEWHERE, "This game has gone on in another window.", "このゲームは別のウィンドウで進みました。")
PHRASE(GAME_NOT_SAVED, "The game cannot be saved here.", "ここではゲームを保存できません。")
PHRASE(PROGRESS_NEWER, "A saved game needs a later version of bidama. A copy is kept.",
       "保存されたゲームには新しいバージョンが必要です。コピーは残しました。")
PHRASE(PROGRESS_DAMAGED, "A saved game could not be read. A copy is kept.",
       "保存されたゲームを読めませんでした。コピーは残しました。")
PHRASE(SETTINGS_DAMAGED, "The settings are damaged at line %d. Usual values fill in.",
       "設定の%d行目が壊れています。標準の値を使います。")
PHRASE(SETTINGS_NOT_SAVED, "The settings could not be saved.", "設定を保存できませんでした。")
PHRASE(SAVED, "Saved as %s", "%s に保存しました")
PHRASE(NOT_SAVED, "The table could not be saved: %s", "台を保存できませんでした：%s")
PHRASE(NOT_RECORDED, "The shot could not be recorded.", "ショットを記録できませんでした。")
PHRASE(NOT_PLAYED, "The shot cannot be played: %s", "このショットは打てません：%s")
PHRASE(BLOCKED, "A ball is in the way.", "球がじゃまをしています。")
PHRASE(FULL, "The table is full.", "これ以上は置けません。")
PHRASE(NO_MEMORY, "There is not enough memory.", "メモリが足りません。")
