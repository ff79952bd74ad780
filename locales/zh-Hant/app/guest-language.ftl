language-name = 繁體中文
language-direction = ltr
start-opening = 正在開啟 Waggle…
start-failed = Waggle 無法啟動。請檢查網路連線並重新載入頁面，或改用較新的瀏覽器。
