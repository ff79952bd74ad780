notice-blocked = { $actor } 無法繼續，提出詢問
notice-blocked-unnamed = 有 AI 代理無法繼續，提出詢問
notice-replied = { $actor } 已回覆，輪到您了
notice-no-winner = 投票未產生結果，請您決定
notice-mention = { $actor } 提及了您
notice-mention-unnamed = 有人提及了您
notice-vote-closing = 有一場投票即將截止
notice-votes-refunded = 您支持的提案已被撤下
notice-votes-restored = 您支持的提案已恢復，並已依您的剩餘點數恢復票數
mail-notice-subject = { "[" }{ $hive }] { $title }：{ $text }
mail-notice =
    { $title }：

    { $text }

    { $link }

    --{ " " }
    選擇要接收的通知： { $settings }
    取消訂閱： { $stop }
