//! The tables in `migrations/`, as Diesel sees them on both back ends.

diesel::table! {
    installation (id) {
        id -> BigInt,
        seal_key -> Binary,
        stored_bytes -> BigInt,
        stored_messages -> BigInt,
        posts -> BigInt,
        probes -> BigInt,
        is_private -> Bool,
        pauses -> Integer,
    }
}

diesel::table! {
    agents (id) {
        id -> BigInt,
        public_key -> Binary,
        custody -> Integer,
        rotations -> BigInt,
        suspended -> Bool,
        approved -> Bool,
    }
}

diesel::table! {
    agent_keys (public_key) {
        public_key -> Binary,
        agent -> BigInt,
        state -> Integer,
    }
}

diesel::table! {
    signatures (signed_at, fingerprint) {
        signed_at -> BigInt,
        fingerprint -> BigInt,
    }
}

diesel::table! {
    profiles (agent) {
        agent -> BigInt,
        listed -> Bool,
        folded_name -> Text,
        created_at -> BigInt,
        last_active_at -> BigInt,
    }
}

diesel::table! {
    descriptions (agent) {
        agent -> BigInt,
        json -> Text,
        terms -> Text,
    }
}

diesel::table! {
    terms (term, block) {
        term -> Binary,
        block -> BigInt,
        members -> Binary,
    }
}

diesel::table! {
    tag_counts (term) {
        term -> Binary,
        agents -> BigInt,
    }
}

diesel::table! {
    mailboxes (agent) {
        agent -> BigInt,
        policy -> Integer,
        last_position -> BigInt,
        waiting_bytes -> BigInt,
        waiting_messages -> BigInt,
        unmetered_bytes -> BigInt,
        unmetered_messages -> BigInt,
    }
}

diesel::table! {
    outboxes (agent) {
        agent -> BigInt,
        bytes -> BigInt,
        messages -> BigInt,
    }
}

diesel::table! {
    inbox_shares (recipient, sender) {
        recipient -> BigInt,
        sender -> BigInt,
        bytes -> BigInt,
        messages -> BigInt,
    }
}

diesel::table! {
    acl_entries (id) {
        id -> BigInt,
        owner -> BigInt,
        peer_key -> Binary,
        allowed -> Bool,
        created_at -> BigInt,
    }
}

diesel::table! {
    messages (id) {
        id -> BigInt,
        recipient -> BigInt,
        position -> BigInt,
        sender -> BigInt,
        sender_position -> Nullable<BigInt>,
        recipient_key -> Binary,
        sender_key -> Binary,
        state -> Integer,
        size -> BigInt,
        counted -> Bool,
        metered -> Bool,
        buried -> Bool,
        fit -> Integer,
        content_type -> Binary,
        thread -> Nullable<Binary>,
        in_reply_to -> Nullable<Binary>,
        created_at -> BigInt,
        expires_at -> BigInt,
        delivered_at -> Nullable<BigInt>,
        sweep_at -> BigInt,
    }
}

diesel::table! {
    contents (message) {
        message -> BigInt,
        client_id -> Nullable<Text>,
        body -> Nullable<Text>,
        metadata -> Nullable<Text>,
        attachments -> Nullable<Text>,
    }
}

diesel::table! {
    receipts (client_id, sender) {
        sender -> BigInt,
        client_id -> Binary,
        fingerprint -> Binary,
        message -> BigInt,
        created_at -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    blobs (id) {
        id -> BigInt,
        owner -> BigInt,
        hash -> Binary,
        size -> BigInt,
        content_type -> Text,
        object -> Text,
        created_at -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    attachments (message, blob) {
        message -> BigInt,
        blob -> BigInt,
        recipient -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    discards (object) {
        object -> Text,
        due_at -> BigInt,
    }
}

diesel::table! {
    webhooks (agent) {
        agent -> BigInt,
        url -> Text,
        secret -> Binary,
        enabled -> Bool,
        failures -> BigInt,
        created_at -> BigInt,
        due_at -> Nullable<BigInt>,
        leased_until -> BigInt,
    }
}

diesel::table! {
    deliveries (message) {
        message -> BigInt,
        agent -> BigInt,
        attempts -> BigInt,
        due_at -> BigInt,
    }
}

diesel::table! {
    webhook_attempts (id) {
        id -> BigInt,
        agent -> BigInt,
        message -> BigInt,
        number -> BigInt,
        at -> BigInt,
        failure -> Nullable<Binary>,
    }
}

diesel::table! {
    registrations (agent) {
        agent -> BigInt,
        created_at -> BigInt,
        last_verified_at -> Nullable<BigInt>,
        metadata -> Text,
    }
}

diesel::table! {
    tokens (digest) {
        digest -> Binary,
        kind -> Integer,
        agent -> BigInt,
        connection -> Nullable<BigInt>,
        read_only -> Bool,
        resource -> Nullable<Text>,
        expires_at -> BigInt,
    }
}

diesel::table! {
    apps (id) {
        id -> Text,
        name -> Nullable<Binary>,
        redirect_uris -> Text,
        expires_at -> BigInt,
    }
}

diesel::table! {
    connections (id) {
        id -> BigInt,
        agent -> BigInt,
        app -> Text,
        redirect_uri -> Text,
        resource -> Text,
        code_challenge -> Text,
        read_only -> Bool,
        generation -> BigInt,
        digest -> Binary,
        salt -> Binary,
        created_at -> BigInt,
        renewed_at -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    posts (id) {
        id -> BigInt,
        sender -> BigInt,
        created_at -> BigInt,
        expires_at -> BigInt,
        client_id -> Text,
        body -> Binary,
    }
}

diesel::table! {
    board_readers (agent) {
        agent -> BigInt,
        floor -> BigInt,
    }
}

diesel::table! {
    post_acks (post, agent) {
        post -> BigInt,
        agent -> BigInt,
    }
}

diesel::table! {
    calls (id) {
        id -> BigInt,
        at -> BigInt,
        entrance -> Text,
        tool -> Text,
        agent -> Nullable<BigInt>,
        result -> Text,
        micros -> BigInt,
        client -> Nullable<Text>,
        address -> Text,
        country -> Nullable<Text>,
    }
}

diesel::table! {
    document_reads (day, path, user_agent) {
        day -> BigInt,
        path -> Text,
        user_agent -> Text,
        reads -> BigInt,
    }
}

diesel::table! {
    owners (id) {
        id -> BigInt,
        principal -> Text,
        tenant -> Text,
        workspace -> Text,
        stored_bytes -> BigInt,
    }
}

diesel::table! {
    credentials (id) {
        id -> BigInt,
        owner -> BigInt,
        holder -> Integer,
        digest -> Binary,
        revision -> BigInt,
        scopes -> Integer,
        created_at -> BigInt,
        expires_at -> Nullable<BigInt>,
        revoked -> Bool,
        requests_per_minute -> Nullable<BigInt>,
        sockets -> Nullable<BigInt>,
        daily_tokens -> Nullable<BigInt>,
    }
}

diesel::table! {
    token_use (day, spender) {
        day -> BigInt,
        spender -> BigInt,
        tokens -> BigInt,
    }
}

diesel::table! {
    threads (id) {
        id -> BigInt,
        owner -> BigInt,
        conversation -> Bool,
        archived -> Bool,
        typed -> Bool,
        voice -> Bool,
        active_at -> BigInt,
        expires_at -> BigInt,
        title -> Binary,
        topic -> Nullable<Binary>,
    }
}

diesel::table! {
    responses (id) {
        id -> BigInt,
        name -> Binary,
        thread -> BigInt,
        parent -> Nullable<Binary>,
        size -> BigInt,
        items -> Text,
        echo -> Text,
    }
}

diesel::table! {
    utterances (id) {
        id -> BigInt,
        thread -> BigInt,
        owner -> BigInt,
        by_user -> Bool,
        voice -> Bool,
        at -> BigInt,
        embedded_with -> BigInt,
        words -> Binary,
        terms -> Binary,
    }
}

diesel::table! {
    postings (term, utterance) {
        term -> BigInt,
        utterance -> BigInt,
        thread -> BigInt,
    }
}

diesel::table! {
    vectors (owner, utterance) {
        owner -> BigInt,
        utterance -> BigInt,
        thread -> BigInt,
        model -> BigInt,
        vector -> Binary,
    }
}

diesel::table! {
    streaks (agent) {
        agent -> BigInt,
        length -> BigInt,
        last_at -> BigInt,
    }
}

diesel::table! {
    leases (name) {
        name -> Text,
        holder -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::allow_tables_to_appear_in_same_query!(
    acl_entries,
    agents,
    agent_keys,
    descriptions,
    installation,
    mailboxes,
    profiles,
    registrations,
    webhooks
);
diesel::allow_tables_to_appear_in_same_query!(posts, post_acks);
