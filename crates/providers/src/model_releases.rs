//! The models that Waggle downloads, each pinned to a commit and to the digests of its files.

/// One commit of a model's repository on the hub.
pub struct Release {
    pub repository: &'static str,
    pub commit: &'static str,
    pub files: &'static [PinnedFile],
}

pub struct PinnedFile {
    pub name: &'static str,
    pub bytes: u64,
    pub sha256: &'static str,
}

impl Release {
    /// Without its publisher.
    pub fn name(&self) -> &'static str {
        self.repository.rsplit('/').next().unwrap_or_default()
    }
}

pub const ENGLISH: Release = Release {
    repository: "Xenova/all-MiniLM-L6-v2",
    commit: "751bff37182d3f1213fa05d7196b954e230abad9",
    files: &[
        PinnedFile {
            name: "config.json",
            bytes: 650,
            sha256: "7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7",
        },
        PinnedFile {
            name: "tokenizer.json",
            bytes: 711_661,
            sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        },
        PinnedFile {
            name: "onnx/model_quantized.onnx",
            bytes: 22_972_370,
            sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        },
    ],
};

pub const MULTILINGUAL: Release = Release {
    repository: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    commit: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    files: &[
        PinnedFile {
            name: "config.json",
            bytes: 645,
            sha256: "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
        },
        PinnedFile {
            name: "tokenizer.json",
            bytes: 9_081_518,
            sha256: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        },
        PinnedFile {
            name: "model.safetensors",
            bytes: 470_641_600,
            sha256: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
        },
    ],
};

pub const ENTAILMENT: Release = Release {
    repository: "cross-encoder/nli-MiniLM2-L6-H768",
    commit: "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
    files: &[
        PinnedFile {
            name: "config.json",
            bytes: 875,
            sha256: "8b0e41caff7567c0f53e6983f35591c3dec59507c9173ab125c5823394fb57f3",
        },
        PinnedFile {
            name: "tokenizer.json",
            bytes: 1_356_048,
            sha256: "82139106e603ee4e1d5bc99d056ccbed5a92bc24848b1b5a7137c26e00d0dbf6",
        },
        PinnedFile {
            name: "model.safetensors",
            bytes: 328_499_560,
            sha256: "ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35",
        },
    ],
};

pub const NAMES: Release = Release {
    repository: "dslim/distilbert-NER",
    commit: "dfa2838a127384aabb82ed7719e16dab84c42a2a",
    files: &[
        PinnedFile {
            name: "config.json",
            bytes: 926,
            sha256: "50c882556c3e52ce6112a5685c260030118f7a278261f4f3f0020dd9cf533957",
        },
        PinnedFile {
            name: "tokenizer.json",
            bytes: 669_021,
            sha256: "cb26b43c98e8266ae3e99c2a583cf8315d73b33a17e6b20b4df7ff1f22392d34",
        },
        PinnedFile {
            name: "model.safetensors",
            bytes: 260_803_668,
            sha256: "235ecd699f650ca36513b122d11ce5a80339be1388f06c33c2278368b99914e1",
        },
    ],
};
