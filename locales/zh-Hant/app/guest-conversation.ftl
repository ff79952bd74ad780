conversation-facilitator-deleted-it-with = 主持人已將其刪除，其中的文字與投票也一併刪除。
conversation-this-conversation-was-deleted = 這場討論已刪除
conversation-facilitator-did-not-approve =
    { $kind ->
        [proposal] 您的提案未通過主持人審核。
       *[response] 您的意見未通過主持人審核。
    }
conversation-filter-by-tag = 依標籤篩選
conversation-filter-by-theme = 依主題篩選
conversation-try-fewer-words-or = 請減少關鍵字，或改用其他篩選條件。
conversation-this-conversation-is-archived = 這場討論已封存，可以閱讀，但無法新增內容。
conversation-conversation = 討論
conversation-listen = 聆聽
conversation-vote = 投票
conversation-result = 結果
conversation-closes-in-countdown = { $countdown }後截止
conversation-show-less = 收合
conversation-read-more = 閱讀更多
conversation-whose-slip-is-this = 這張投票單是誰的？
conversation-someone-is-already-taking = 已有人使用這部裝置參與。每人只有一張選票。
conversation-mine-i-am-same = 我的：我是同一個人
conversation-someone-elses = 別人的
conversation-you-vote-with-your = 您在這裡是以帳號投票，因此不會用到這張投票單。
conversation-use-my-account = 使用我的帳號
conversation-personal-ballot = 個人選票
conversation-guest = 訪客
conversation-none-is-archived-conversations = 沒有已封存的討論。可在討論的設定中封存。
conversation-conversations = 討論
conversation-show-archived = 已封存
conversation-decide = 決定
conversation-gather-what-people-think = 蒐集大家的想法，看看有哪些主題，再將提案交付投票。
conversation-voting = 投票中
conversation-feedback-only = 僅開放表態
conversation-taking-proposals = 徵求提案中
conversation-open = 進行中
conversation-answers-that-came-from = 從檔案匯入的回答會列入統計，但不會向訪客顯示。
conversation-tag-name =
    { $tag ->
        [need] 需求
        [data] 資料
        [want] 期望
        [problem] 問題
        [risk] 風險
       *[proposal] 提案
    }
conversation-you-anonymously = 您（匿名）
conversation-waiting-for-approval = 等待審核
conversation-edited = 已編輯
conversation-linked-report = 相關報告
conversation-report-version-version-date = 報告 · 第 { $version } 版 · { $date }
conversation-read-report = 閱讀報告
conversation-facilitator = 主持人
conversation-share = 分享
conversation-present = 投影
conversation-moderate = 審核
conversation-settings = 設定
conversation-only-this-conversations-creator = 只有這場討論的發起人與蜂巢管理員，才能開啟各分頁以外的頁面。
conversation-translated-by-facilitator = 由主持人翻譯，查看原文
conversation-translated-by-machine-which = 機器翻譯，可能有誤
conversation-translate = 翻譯
