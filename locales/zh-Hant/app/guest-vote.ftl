vote-next-vote-too-dear = 下一票需 { $next } 點，您剩 { $left } 點
vote-next-vote-costs = 下一票需 { $count } 點
vote-count-credit-spent = 已用 { $count } 點
vote-remove-vote = 減一票
vote-add-vote = 加一票
vote-unit-of-votes =
    { $count ->
       *[other] 票
    }
vote-spread-budget-credits-over = 請將 { $budget } 點分配給各項提案：對同一項提案每多投一票，所需的點數就越多。
vote-how-this-vote-works = 投票方式說明
vote-rules-of-this-vote = 本次投票規則
vote-rule-of-winners =
    { $count ->
        [1] 得票最多的提案獲選。若同票則如實公布，不另分高下。
       *[other] 得票最多的 { $count } 項提案獲選。若最後一個名額同票則如實公布，不另分高下。
    }
vote-members-vote-and-guests = 成員可以投票，連結具投票權限的訪客也可以。
vote-only-holders-of-personal = 僅持有個人投票連結者可以投票。
vote-nobody-sees-tally-before = 截止前，任何人都看不到票數。
vote-tally-is-live-so = 票數即時公開，因此票數變動的時間點可能洩漏投票內容。
vote-vote-counts-only-with = 至少須有 { $count } 人投票，結果才有效。
vote-voting-opens-once-proposals = 提案截止後開放投票。
vote-deadline-is-time = 截止時間為 { $time }。
vote-you-can-change-your = 截止前都可以改票。截止後，所有選票將以不具名方式公開。
vote-vote-is-closed = 投票已截止。
vote-voting-opens-when-facilitator = 主持人啟動投票後即可投票，本頁會自動更新。
vote-this-vote-is-by = 本次投票須使用個人投票連結。若您已取得連結，請開啟連結投票。
vote-you-can-read-and = 您可以在這裡閱讀與提案。如要投票，請向主持人索取個人投票連結。
vote-shuffled = 隨機排列
vote-my-votes-first = 我投的優先
vote-order = 排序
vote-nothing-to-vote-on = 還沒有可投票的提案
vote-proposals-appear-here-as = 新的提案會即時顯示在這裡。
vote-make-proposal = 提出提案
vote-refunded = 主持人撤下了一項您投了 { $votes } 票的提案，已退還您 { $credits } 點。
vote-restored-named = 主持人恢復了「{ $text }」，您的 { $votes } 票也一併恢復。
vote-restored = 主持人恢復了一項提案，您的 { $votes } 票也一併恢復。
vote-restored-named-in-part = 主持人恢復了「{ $text }」。您原本投了 { $votes } 票，剩餘點數可恢復其中 { $back } 票。
vote-restored-in-part = 主持人恢復了一項提案。您原本投了 { $votes } 票，剩餘點數可恢復其中 { $back } 票。
vote-ballot-that-you-cast = 您在這裡投下的選票已被另一部裝置取代。若非您本人操作，請告知主持人，主持人可將這個連結作廢。
vote-ballot-was-cast-with = 這個連結已在另一部裝置上投過票，只有該裝置能查看選票內容。
vote-replace-that-ballot = 要取代那張選票嗎？
vote-its-votes-are-dropped = 原選票將不予計算，您會在這裡重新投票。另一部裝置會收到通知。
vote-replace-it = 取代
vote-vote-here-instead = 改在這裡投票
vote-your-votes-are-reset = 您的投票已重設。
vote-saved = 已儲存
vote-count-waiting = { $count } 項待儲存
vote-your-wallet = 您的點數
vote-left-of-budget-credits = 剩 { $left } 點，共 { $budget } 點
vote-reset = 重設
