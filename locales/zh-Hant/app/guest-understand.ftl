understand-by-name = 依{ $name }
understand-by-question = 依問題
understand-live-figures-could-give = 即時數據可能洩漏個人的回答，因此表格只列在報告中。
understand-import-file-and-keep = 匯入檔案並保留村里或年齡層等欄位，即可比較主題的差異。
understand-nothing-to-compare-by = 沒有可供比較的項目
understand-break-down-by = 分類依據
understand-themes-compared = 主題比較
understand-left-out-as-fewer = 有 { $count } 個值因填答者少於 3 人而未列入。
understand-answered-of-total-answered = 已回答 { $answered } 則，共 { $total } 則
understand-keep-my-answer = 維持原回答
understand-change-my-last-answer = 修改上一個回答
understand-one-statement-at-time = 一次一則陳述
understand-you-have-answered-count = 您已回答全部 { $count } 則陳述。新的陳述會顯示在這裡。
understand-there-is-nothing-to = 目前沒有可回答的陳述。匯入的回答列入精選後，就會顯示在這裡。
understand-there-is-nothing-to-answer = 目前沒有可回答的陳述。
understand-add-your-own = 寫下您的意見
understand-your-feedback = 您的表態
understand-agree = 同意
understand-pass = 略過
understand-disagree = 不同意
understand-groups-appear-when-peoples = 當大家的回答形成不同陣營時，就會出現群組。
understand-no-opinion-groups-so = 目前沒有意見群組
understand-you-are-here = 您在這裡
understand-map-of-people = { $count } 人的分布圖。回答相近的人，位置也相近。
understand-your-answers-put-you = 依您的回答，您最接近{ $group }。這項資訊只有您看得到。
understand-each-dot-is-person = 每個點代表一個人。回答相近的人，位置也相近。
understand-each-dot-is-person-answer = 每個點代表一個人。回答七則陳述，就能看到您的位置。
understand-they-rest-on-answers = 分組依據為 { $people } 人的 { $answers } 次回答。
understand-firm-groups = 分組明確
understand-tentative-groups = 暫定分組
understand-automatic-number = 自動決定數量
understand-number-of-groups = 群組數量
understand-agrees = 同意
understand-disagrees = 不同意
understand-weak-sign-nothing-sets = 跡象薄弱：這個群組目前還沒有明顯的特徵。
understand-of-people = { $count } 人中的 { $part } 人
understand-figures-for-so-few = 人數太少，顯示數據會洩漏他們的回答。
understand-statements-that-share-or = 同意比例達 { $share } 以上，且各群組都過半同意的陳述，會顯示在這裡。
understand-no-common-ground-so = 目前還沒有共識
understand-common-ground-lead = 有 { $count } 則陳述獲得 { $share } 以上的回答者同意。
understand-common-ground-lead-with-groups = 有 { $count } 則陳述獲得 { $share } 以上的回答者同意，且各群組都過半同意，因此多數無法在此壓過少數。
understand-small-sample = 樣本數少
understand-everyone = 全體
understand-agree-agree-pass-pass = 同意 { $agree }、略過 { $pass }、不同意 { $disagree }
understand-stance-share =
    { $stance ->
        [disagree] { $total } 人中有 { $part } 人不同意
       *[agree] { $total } 人中有 { $part } 人同意
    }
understand-themes = 主題
understand-part-of-total = { $part }／{ $total }
understand-try-other-words-or = 請改用其他關鍵字，或減少篩選條件。
understand-subthemes = 子主題
understand-rename-this-subtheme = 重新命名這個子主題
understand-merge-into-another-subtheme = 併入其他子主題
understand-rename-this-theme = 重新命名這個主題
understand-merge-into-another-theme = 併入其他主題
understand-edit-this-theme = 編輯這個主題
understand-map-of-responses = { $responses } 則意見的分布圖，分為 { $themes } 個主題。相似的意見位置相近。清單的內容與此相同。
understand-nothing-to-map-yet = 還沒有可繪製的內容
understand-sorted-here =
    { $kind ->
        [proposal] 收到的提案會在這裡依主題分類。
       *[response] 收到的意見會在這裡依主題分類。
    }
understand-write-first =
    { $kind ->
        [proposal] 寫下第一項提案
       *[response] 寫下第一則意見
    }
understand-findings = 分析結果
understand-groups = 群組
understand-common-ground = 共識
understand-compare = 比較
understand-zoom-in = 放大
understand-zoom-out = 縮小
understand-show-whole-map = 顯示全圖
understand-analysis-failed = 分析失敗。
understand-looking-for-themes = 正在歸納主題…
understand-downloading-language-model-which = 正在下載語言模型，只需下載一次…
understand-reading-responses = 正在讀取意見…
understand-looking-for-opinion-groups = 正在分析意見群組…
understand-analysis = 分析
understand-updating = 更新中…
understand-updated-ago = 更新時間：{ $ago }
understand-more-for-this-response = 這則意見的更多操作
understand-move-to-another-theme = 移至其他主題
understand-response-picked-on-map = 在圖上選取的意見
understand-all-questions = 所有問題
understand-tag = 標籤
understand-no-comment = 沒有意見
understand-unchecked = 未經核對
understand-interval = { $share }（{ $low } 至 { $high }）
understand-counts-are-unchecked = 這些數字由模型產生，尚未核對。一則意見會計入它提到的每個主題。
understand-counts-are-checked = 人工核對的意見：{ $checked } 則。各比例已依核對結果校正，並附 95% 區間。比例總和可能超過 100%。
understand-show-smaller-themes = 顯示較小的主題（{ $count }）
understand-campaign-of = 連署文字，共 { $count } 份：
understand-count-without-campaigns = 不計入連署文字
understand-for = 贊成
understand-against = 反對
understand-sides-need-checks = 核對樣本後，或有封閉式問題可依據時，才會顯示雙方人數。
