name-guest = 訪客
name-new-member = 新成員
name-deleted-account = 已刪除的帳號
outcome-yes = 是
outcome-no = 否
