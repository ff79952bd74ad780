report-draft = { $kind }（草稿）
report-foreword = 前言
report-answer = 我們的回應
report-masked =
    { $kind ->
        [name] ［姓名］
        [email] ［電子郵件］
        [phone] ［電話］
        [postcode] ［郵遞區號］
        [address] ［地址］
        [id] ［識別碼］
       *[other] ［已遮蔽］
    }
report-closed-questions = 封閉式問題
report-question = 問題 { $number }
report-question-titled = 問題 { $number }：{ $question }
report-no-question = 其他意見
report-about-question = { $title }「{ $question }」：
report-about = { $title }：
report-asked = <b>問題：</b>{ $question }
report-share-unchecked = { $percent }（{ $count } 則，未經查核）
report-share-exact = { $percent }（{ $count } 則）
report-share-estimated = { $percent }（{ $low } 至 { $high }）
report-theme-at = 「{ $name }」占 { $figure }
report-largest = 在 { $total } 則意見中，最常提到的是：{ $themes }。
report-raised = { $total } 則意見中有 { $count } 則提到（{ $percent }）。
report-raised-about = { $total } 則意見中約有 { $count } 則提到（{ $percent }）。
report-raised-rarely = { $total } 則意見中僅極少數提到，甚至可能沒有。
report-interval = 95% 區間為 { $low } 至 { $high } 則。
report-unchecked = 此數字未經查核。
report-all-checked = 每則意見均經人工查核。
report-unchecked-caution = 標示為未經查核的數字僅由軟體得出。尚無足夠的隨機樣本經人工查核，因此無法得知誤差有多大。
report-ranges = 括號內的範圍是 95% 區間，表示這些意見中的比例可能有多少誤差，並不代表全體民眾。
report-base = 各比例以全部 { $total } 則意見為基數。
report-base-of-question = 各比例以本題全部 { $total } 則意見為基數。
report-over-all = 一則意見在它提到的每個主題各計一次，因此比例總和可能超過 100%。
report-had-no-comment = 沒有意見、只寫「無」或類似字眼者：{ $share }。
report-no-comment = 沒有意見
report-no-theme = 無主題或沒有意見
report-column-share = 占 { $total } 則的比例
report-column-share-estimated = 占 { $total } 則的比例及 95% 區間
report-topics = <b>其中包括（未經查核）：</b>{ $topics }。
report-topics-and-more = <b>其中包括（未經查核）：</b>{ $topics }；另有 { $more } 項。
report-for-and-against = 贊成與反對
report-statement = 陳述內容為「{ $statement }」。
report-positions = { $total } 則意見中，贊成者占 { $favour }，反對者占 { $against }。
report-positions-stated = 依「{ $question }」的回答，{ $total } 則意見中贊成者占 { $favour }，反對者占 { $against }。
report-positions-unchecked = 贊成與反對的數量尚未查核，因此不列出總數。
report-reasons-counted = 每項理由附有提出該理由的意見數，這些數字未經查核。
report-reasons-ordered = 各方最常出現的理由列在最前。清單長短不代表該方人數多寡。
report-reasons-for = 贊成的理由
report-reasons-against = 反對的理由
report-no-reasons = 此方沒有任何理由的出現次數足以列出。
report-campaigns = 動員投書
report-copies = 來自動員、內容相同或近乎相同的意見：{ $share }。
report-copies-counted = 本報告的數字包含這些意見。投書者自行補充的內容在兩種算法中都會計入。
report-campaign-size = 共 { $count } 份
report-column-with-copies = 含複本（共 { $total } 則）
report-column-without-copies = 不含複本（共 { $total } 則）
report-without-campaigns = 扣除動員複本後為 { $count } 則。
report-copies-estimated = 各數字的區間列於該主題之下。
report-counts-unchecked = 這些數字未經查核。
report-and-others = { $value }及少數其他
report-compared-base = 各比例以該欄的意見數為基數，數目見欄首。
report-compared-dash = 橫線表示人數少於 { $fewest } 人，或該數字可用來推算出這些人的數據。較長的表格會略去全為橫線的主題。
report-compared-unchecked = 此處依原始分類計算，未經查核與校正，可能與前述校正後的比例不同；各欄間的微小差異也可能來自軟體誤差。
report-next-backed = <b>將哪些提案交付投票。</b>有 { $count } 項提案的同意多於不同意，居首的是：{ $quote }
report-method-masks = 本報告分享或存檔時，個人資料會以方括號內的字詞取代。
report-method-found = 軟體將每則意見拆成各項論點，歸納為主題並加以命名。主持人可能曾加以修正。
report-method-codebook = 主題是主持人訂定的編碼簿。軟體從人工查核過的意見學習，再套用到其餘意見。
report-method-none-checked = 沒有任何意見經過人工查核。
report-method-checked = { $total } 則意見中有 { $checked } 則經人工查核，其中 { $sampled } 則為隨機抽出。
report-method-matched = 在隨機抽出的意見上，軟體未看過查核結果時與人工的吻合度為 { $score } 分（滿分 100，micro-F1）。
report-method-agreement = 另一人在未看過前者編碼的情況下查核了 { $count } 則，扣除巧合後兩人的一致度為 { $score } 分（滿分 100，Cohen’s kappa）。
report-method-intervals = 各主題的數字是軟體的計數，再依其在隨機樣本上的錯誤加以校正（prediction-powered inference）。
report-method-stance = 意見的立場依序取自人工查核、封閉式問題或軟體判斷。軟體本身的總數一律不予列出。
report-method-quotes-chosen = 部分引文由主持人挑選。
report-method-left-out = 主持人在此版本中略去了：{ $sections }。
