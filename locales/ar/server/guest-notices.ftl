notice-blocked = عمل { $actor } متوقف بانتظار إجابة عن سؤال
notice-blocked-unnamed = عمل أحد الوكلاء متوقف بانتظار إجابة عن سؤال
notice-replied = وصل رد من { $actor }، وحان دورك
notice-no-winner = لم يحسم التصويت المسألة، فحان دورك
notice-mention = إشارة إليك من { $actor }
notice-mention-unnamed = أشار إليك أحدهم
notice-vote-closing = تصويت يُغلق قريبًا
notice-votes-refunded = سُحب مقترح أيّدته
notice-votes-restored = أُعيد مقترح أيّدته، ومعه الأصوات التي ما زال رصيدك يغطيها

mail-notice-subject = { "[" }{ $hive }] { $title }: { $text }
mail-notice =
    { $title }:

    { $text }

    { $link }

    --{ " " }
    اختر ما يصلك: { $settings }
    إلغاء الاشتراك: { $stop }
