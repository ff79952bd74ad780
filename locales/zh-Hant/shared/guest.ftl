text-empty =
    { $field ->
        [title] 標題
        [description] 說明
        [text] 內容
        [response] 意見
        [proposal] 提案
        [message] 訊息
        [name] 名稱
        [email] 電子郵件
        [question] 問題
        [option] 選項
        [reason] 原因
        [search] 搜尋字詞
       *[other] `{ $field }`{ " " }
    }不可空白。
text-too-long =
    { $field ->
        [title] 標題
        [description] 說明
        [text] 內容
        [response] 意見
        [proposal] 提案
        [message] 訊息
        [name] 名稱
        [email] 電子郵件
        [question] 問題
        [option] 選項
        [reason] 原因
        [search] 搜尋字詞
       *[other] `{ $field }`{ " " }
    }有 { $length } 個字元，上限為 { $limit } 個。
text-has-nul =
    { $field ->
        [title] 標題
        [description] 說明
        [text] 內容
        [response] 意見
        [proposal] 提案
        [message] 訊息
        [name] 名稱
        [email] 電子郵件
        [question] 問題
        [option] 選項
        [reason] 原因
        [search] 搜尋字詞
       *[other] `{ $field }`{ " " }
    }含有無法儲存的 NUL 字元。
vote-negative = 提案的票數不能少於零。
votes-too-dear = 這些票需 { $spent } 點，而您有 { $budget } 點。
vote-too-dear = 這一票需 { $price } 點，而您剩 { $remaining } 點。
