app-this-field = 此欄位
app-your-link-or-slip = 您的連結或投票單已作廢，請向主持人重新索取。
app-waggle-cannot-be-reached = 無法連上 Waggle，請檢查網路連線後再試一次。
app-it-could-not-be = 已嘗試一整天，仍無法送出。
app-servers-answer-could-not = 無法讀取伺服器的回應，請試著重新載入頁面。
app-server-answered-with-error = 伺服器傳回錯誤 { $status }，請稍後再試。
app-not-saved =
    { $what ->
        [answer] 您的回答未儲存。{ $reason }
        [message] 您的訊息未儲存。{ $reason }
        [proposal] 您的提案未儲存。{ $reason }
        [vote] 您的投票未儲存。{ $reason }
       *[response] 您的意見未儲存。{ $reason }
    }
app-not-sent-yet-waggle = 尚未送出，Waggle 會持續重試。
app-sending = 傳送中…
app-just-now = 剛剛
app-hours-left = { $hours } 小時 { $minutes } 分
app-language = 語言
app-connection-lost-reconnecting = 連線中斷，正在重新連線…
app-connection-lost-count-change = 連線中斷，{ $count } 項變更等待送出。
app-count-change-waiting-to = { $count } 項變更等待送出。
app-copied = 已複製
app-copy = 複製
app-not-saved-yet = 尚未儲存
app-discard-changes = 捨棄變更
app-choose-another-file = 選擇其他檔案
app-not-found = 找不到頁面
app-there-is-nothing-here = 這裡沒有內容
app-address-may-be-mistyped = 網址可能有誤或已失效。
app-go-to-start = 回首頁
app-qr-code-of-link = 連結的 QR Code
app-loading = 載入中
app-this-is-not-open = 您沒有存取權限
app-that-did-not-load = 載入失敗
app-show-more = 顯示更多
app-undo = 復原
app-dismiss = 關閉
app-between-facts = { " · " }
