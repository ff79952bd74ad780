listen-your-proposal = 您的提案
listen-what-should-we-do = 我們該怎麼做？一次寫一項提案。
listen-propose = 提案
listen-your-response = 您的意見
listen-what-do-you-think = 您怎麼看？一次寫一個想法。
listen-sent-others-see-it = 已送出。經主持人審核通過後，其他人就能看到。
listen-sent-thank-you = 已送出，謝謝您。
listen-length-of-limit-characters = 已輸入 { $length } 字，上限 { $limit } 字。一次一個想法較容易獲得認同，建議分次送出。
listen-tag-optional = 標籤（選填）
listen-liked = 已按讚
listen-like = 讚
listen-already-proposed-duplicate-splits = 已經有人提過了嗎？重複的提案會分散票數。
listen-others-said-something-similar = 其他人也有類似的看法
listen-hide-from-everyone = 對所有人隱藏
listen-merge-duplicate = 合併重複的提案
listen-your-text = 您的內容
listen-it-can-be-changed = 在有人表態或投票之前都可以修改。
listen-hidden = 已隱藏。
listen-reason-optional = 原因（選填）
listen-moderation-log-keeps-it = 原因會連同您的名稱留存在審核紀錄中。
listen-merged = 已合併。
listen-keep-this-one = 保留這一項
listen-search-for-proposal-that = 請搜尋要保留的提案。
listen-this-proposal-is-hidden = 這項提案將被隱藏，它獲得的讚會轉給您保留的提案。
listen-find-proposal-to-keep = 尋找要保留的提案
listen-delete-this =
    { $kind ->
        [proposal] 要刪除這項提案嗎？
       *[response] 要刪除這則意見嗎？
    }
listen-it-is-gone-for = 內容將連同讚與表態永久刪除，已花費的點數會退還給投票人。
listen-more-actions = 更多操作
listen-merge-into-another = 併入其他提案
listen-see-what-was-said = 看看大家說了什麼
listen-this-conversation-is-closed = 這場討論已結束。
listen-proposals-are-in-and = 提案已截止，現在開放投票。
listen-responses-are-in = 意見已截止收件。
listen-say-which-you-agree = 看看您同意哪些意見
listen-nothing-to-read-here = 目前還沒有內容
listen-none-yet =
    { $kind ->
        [proposal] 還沒有提案
       *[response] 還沒有意見
    }
listen-write-first-one-what = 來寫第一則吧。其他人送出的內容會即時顯示在這裡。
listen-nobody-wrote-one-while = 討論開放期間沒有人留下內容。
listen-share-link = 分享連結
listen-translations = 譯文
