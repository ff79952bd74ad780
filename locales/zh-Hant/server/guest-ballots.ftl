count-decimal = { $whole }.{ $fraction }
count-verdict-on = <b>{ $verdict }</b>：{ $name }
outcome-abstain = 棄權
costs-unconfirmed = 主持人確認所有提案的費用後才開放投票。
money-too-much = 金額過大。
proposal-bad-link = 連結須以 https:// 或 http:// 開頭，且不含空格。
proposal-bad-picture = 圖片須為 { $kilobytes } kB 以內的 PNG、JPEG 或 WebP 檔，並以 base64 的 data: 網址傳送。
too-many-comments = 每項提案最多 { $limit } 則論點。
no-comment = 找不到這則論點。
mail-ballot-subject = 您的選票：{ $title }
mail-ballot-reminder-subject = 投票提醒：{ $title }
mail-ballot =
    { $hive } 邀請您就「{ $title }」投票。此連結僅供您本人使用，請勿轉寄：

    { $url }

    連結編號為 { $number }。若遭他人使用，請將此編號告知主持人。
mail-ballot-reminder = 由於無人得知誰已投票，所有人都會收到這封提醒。若您已投票，無須再做任何事。
