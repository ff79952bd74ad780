report-share = { $part }／{ $whole }（{ $percent }）
report-tally = 同意 { $agree }、略過 { $pass }、不同意 { $disagree }
report-split = 同意 { $agree }、不同意 { $disagree }（{ $votes } 票）
report-dateline = 第 { $version } 版 · { $date }
report-contents = 報告目錄
report-citation = 第 { $number } 則
report-agree = 同意
report-pass = 略過
report-disagree = 不同意
report-too-few-votes = 票數不足
report-small-sample = 樣本數少
report-too-few-to-judge = { $votes } 票，不足以判斷
report-everyone = 全體
report-note = 註：
report-more-responses = 另有 { $count } 則意見
report-map = 投票人分布圖，以顏色區分群組
report-text-removed = 這段文字已在報告完成後遭移除或修改。
report-quote-removed = ［已移除］
report-name-removed = ［名稱已移除］
report-table-removed = 此處原有表格，已隨匯入作業復原而移除。
report-by-model = 由語言模型撰寫，其中的數字與引用均經檢核。
report-theme = 「{ $name }」
report-theme-sized = 「{ $name }」（{ $size }）
report-figure-people =
    { $count ->
       *[other] 人
    }
report-figure-responses =
    { $count ->
       *[other] 則意見
    }
report-figure-votes =
    { $count ->
       *[other] 票
    }
report-figure-themes =
    { $count ->
       *[other] 個主題
    }
report-figure-voters =
    { $count ->
       *[other] 位投票人
    }
report-figure-proposals =
    { $count ->
       *[other] 項提案
    }
report-consultation = 意見徵詢報告
report-findings = 主要發現
report-who = 參與情形
report-themes = 大家提出的主題
report-compared = 誰提出了什麼
report-common = 共識
report-divides = 分歧
report-groups = 意見群組
report-next = 後續待決事項
report-method = 本報告的製作方法
report-evidence = 意見內容
report-column-question = 問題
report-column-kind = 意見類型
report-column-responses = 意見數
report-column-people = 人數
report-column-theme = 主題
report-column-theme-by = 主題（依{ $attribute }）
report-other = 其他
report-all-responses = 所有意見
report-all-others = 其餘全部
report-no-value = 未填
report-tagged =
    { $tag ->
        [need] 標示為需求
        [data] 標示為資料
        [want] 標示為期望
        [problem] 標示為問題
        [risk] 標示為風險
        [proposal] 標示為提案
       *[other] 標示為 { $tag }
    }
report-few-people = 樣本數少，僅呈現 { $people } 人的看法，只要多一人參與，各項比例都可能改變。
report-nobody = 目前還沒有人提出意見。
report-turnout = 共 { $people } 人提出 <a>{ $responses } 則意見</a>。
report-turnout-with-votes = 共 { $people } 人參與，提出 <a>{ $responses } 則意見</a>，投下 { $votes } 票。
report-no-votes = 沒有人對意見投票，因此本報告只呈現大家提出了什麼，無法顯示各種看法有多少人認同。
report-none-judged = 各則意見的票數都不足以判斷，因此本報告只呈現大家提出了什麼，無法顯示各種看法有多少人認同。
report-no-common-ground = 目前沒有陳述形成<a>共識</a>。
report-common-ground =
    { $count ->
        [1] 有 { $count } 則陳述形成<a>共識</a>。對其投票者中，有 { $share }同意：{ $quote }
       *[other] 有 { $count } 則陳述形成<a>共識</a>。共識最強的一則，投票者中有 { $share }同意：{ $quote }
    }
report-no-division = 票數足夠的陳述都沒有出現分歧。
report-division =
    { $count ->
        [1] 有 { $count } 則陳述<a>出現分歧</a>，{ $agree } 票同意、{ $disagree } 票不同意：{ $quote }
       *[other] 有 { $count } 則陳述<a>出現分歧</a>。分歧最大的一則，{ $agree } 票同意、{ $disagree } 票不同意：{ $quote }
    }
report-group-sizes = 依投票情形，參與者可分為 <a>{ $count } 個意見群組</a>，人數分別為 { $sizes }。
report-sides = 對上述分歧最大的陳述表示同意者，{ $sides }。
report-side = { $group } 有 { $share }
report-writers = 本報告的 { $responses } 則意見由 { $writers } 人提出。
report-writers-and-voters = 本報告的 { $responses } 則意見由 { $writers } 人提出；共 { $voters } 人投下 { $votes } 票，表示同意、不同意或略過。
report-all-imported = 這些意見是從檔案匯入的。
report-some-imported = 其中 { $count } 則意見來自檔案。
report-left-out = 各項數據均不含：{ $items }。
report-left-out-hidden = { $count } 則經審核隱藏的意見
report-left-out-pending = { $count } 則等待審核的意見
report-left-out-blank = { $count } 則檔案中的空白回答
report-left-out-unreadable = { $count } 則過長或無法讀取的匯入回答
report-self-selected = 本報告的發現僅反映參與者的看法，未參與者的看法可能不同。
report-figures-kept = 依{ $attribute }區分的數據沿用第 { $version } 版。此後變動的意見太少，若更新數據，可能洩漏作者身分。
report-themes-lead = 意見可分為 { $count } 個主題。主題的大小代表被提及的次數，不代表同意的人數。
report-no-themes = 意見尚未形成主題，以下依收到的順序引用最早的幾則。
report-theme-common = 其中 { $common } 則形成共識。
report-theme-dividing = 其中 { $dividing } 則出現分歧。
report-theme-both = 其中 { $common } 則形成共識，{ $dividing } 則出現分歧。
report-between-topics = ；
report-clearest = 以下列出最明確的幾則，同一議題至多兩則。
report-none-agreed = 票數足夠的 { $judged } 則陳述中，沒有任何一則的同意比例達 { $percent } 以上。
report-agreed = 票數足夠的 { $judged } 則陳述中，有 { $agreed } 則的同意比例達 { $percent } 以上。
report-none-in-every-group = 共識還須在每個意見群組都獲過半同意，沒有任何一則符合。
report-in-every-group = 共識還須在每個意見群組都獲過半同意，有 { $count } 則符合。
report-rejected = 大家也可能一致反對某件事：有 { $count } 則陳述的不同意比例達 { $percent } 以上。
report-opposed = 各意見群組對 { $count } 則陳述立場相反。
report-even = 有 { $count } 則陳述的正反意見接近各半。
report-more-even = 另有 { $count } 則的正反意見接近各半。
report-groups-lead = 投票相近的人歸為同一群組，分組僅以投票為依據。{ $voters } 位投票人中，有 { $placed } 位的票數足以分組。
report-group-size = { $people } 人，占已分組者的 { $percent }。
report-group-too-small = 這個群組人數太少，不顯示其投票情形。
report-group-weak = 沒有陳述能明顯區別這個群組。以下這則最為接近，但證據薄弱。
report-group-apart = 以下投票最能顯示這個群組的不同之處。
report-group-agrees = 本群組有 { $share }同意
report-group-disagrees = 本群組有 { $share }不同意
report-group-agrees-against = 本群組有 { $share }同意，其他群組則為 { $others }
report-group-disagrees-against = 本群組有 { $share }不同意，其他群組則為 { $others }
report-map-caption = 每個點代表一個人。兩點越接近，表示投票越相似。
report-map-sample = 圖中每 { $step } 人繪出一人。
report-next-act = 對於多數人同意的事項，<b>是否及如何採取行動</b>：
report-next-hear = 在處理分歧之前，<b>如何聽取雙方意見</b>：
report-method-counted = 所有數字均由軟體計算，所有引文均為參與者的原話。
report-method-statements = 供大家投票的意見稱為陳述。陳述須有 { $needed } 票才會納入判斷，少於 { $small } 票者標示為樣本數少。比例以該陳述的總票數計算，包含略過。
report-method-thresholds = 同意比例達 { $percent } 以上的陳述，視為獲得同意。若 40% 至 60% 同意且至少 35% 不同意，或一個群組贊成、另一個群組反對且同意比例相差 { $points } 個百分點，則視為出現分歧。
report-method-groups = 意見群組依 Polis 公開的方法劃分。群組中少於 3 人的投票不予顯示。
report-evidence-lead = 本報告引用的意見，依編號排列。
report-evidence-unlisted = 這場討論的匯出檔另有 { $count } 則。
report-decision = 決策紀錄書
report-interim = 投票期中報告
report-outcome = 結果
report-proposals = 提案
report-ranking = 排名
report-background = 問題背景
report-vote-method = 投票方式
report-column-proposal = 提案
report-column-votes = 票數
report-column-voters = 投票人數
report-open-hidden = 投票仍在進行，截止前不公開結果。
report-open = 投票仍在進行，數據可能變動，目前尚無提案獲選。
report-no-quorum = 投票人數不足，沒有提案獲選。
report-nothing-backed = 所有提案均未得票，沒有提案獲選。
report-chosen = <b>獲選</b>，由 { $voters } 人投下 { $votes } 票：{ $quote }
report-tie = 下列提案各得 { $votes } 票，在 { $places } 個獲選名額上<b>同票</b>，計票不另分高下：{ $quotes }
report-vote-turnout = 投票率：有投票資格者的 { $share }。
report-vote-turnout-so-far = 目前投票率：有投票資格者的 { $share }。
report-voted = 共 { $count } 人投票。
report-quorum-met = 已達 { $quorum } 人的投票門檻。
report-quorum-missed = 未達 { $quorum } 人的投票門檻。
report-quorum-not-yet = 尚未達到 { $quorum } 人的投票門檻。
report-margin = 獲選提案領先下一名 { $margin } 票，下一名得 { $votes } 票：{ $quote }
report-last-margin = 最後一項獲選提案領先下一名 { $margin } 票，下一名得 { $votes } 票：{ $quote }
report-broadest = 支持面最廣的提案有 { $voters } 人投票支持（排名第一的提案為 { $first } 人）：{ $quote }
report-rank-chosen = { $rank } 獲選
report-rank-tied = { $rank } 同票
report-votes-and-credits = { $votes } 票（{ $credits } 點）
report-ranking-lead = 票數反映提案受支持的強度，並決定名次。投票人數則是投給該提案至少一票的人數。
report-follows = 本次投票接續報告{ $title }（第 { $version } 版，{ $date }），該報告發現：
report-members-voted = 成員可以投票，連結具投票權限的訪客也可以。
report-ballot-holders-voted = 僅持有個人投票連結者可以投票。
report-credits = 每位投票人有 { $budget } 點。對一項提案投一票需 1 點，兩票需 4 點，三票需 9 點；因此強烈的意願能夠反映出來，但代價逐步提高。
report-places = 依規則共有 { $places } 個獲選名額，以票數高低決定。同票的提案名次並列。
report-closed-on = 投票已於 { $date }（UTC）截止，採不記名方式。所有具投票資格者都能下載全部選票，以收據碼找到自己的選票，並重新計票。
report-check-numbers = 二/兩 三 四 五 六 七 八 九 十 十一 十二
report-check-quantities = 十三 十四 十五 十六 十七 十八 十九 二十 三十 四十 五十 六十 七十 八十 九十 一百 兩百 數十 數百 上百 一千 兩千 數千 上千 一萬 數萬 百萬 億 一半 半數 過半 分之 一成 兩成 二成 三成 四成 五成 六成 七成 八成 九成 倍
report-check-percent = 百分之/個百分點/％
