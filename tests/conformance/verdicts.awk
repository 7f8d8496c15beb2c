# Reads the known failures, then what `ingot verify` printed, then the names of all the cases.

function complain(name, text) {
    print name ": " text
    surprises++
}

FILENAME == known || FILENAME == older {
    if (NF && $1 !~ /^#/) {
        expected[$1] = $2
        list[$1] = FILENAME
        text = $0
        sub(/^[^ ]+ +[^ ]+ */, "", text)
        reason[$1] = text
    }
    next
}

FILENAME == log_file {
    if ($1 ~ /^(ok|MISMATCH|REFUSED|ERROR)$/ && match($0, /\/test_[A-Za-z0-9_]*: /)) {
        name = substr($0, RSTART + 1, RLENGTH - 3)
        verdict[name] = tolower($1)
        message[name] = substr($0, RSTART + RLENGTH)
    }
    next
}

{
    name = $0
    wanted = name in expected ? expected[name] : "ok"
    delete expected[name]
    count[verdict[name]]++
    total++
    if (verdict[name] == "ok" && message[name] ~ /bound as constant/)
        bound++
    if (verdict[name] == "")
        complain(name, "no verdict; see " log_file ".errors")
    else if (verdict[name] != wanted)
        complain(name, verdict[name] ", where " wanted " is expected: " message[name])
    else if (wanted == "refused" && !index(message[name], reason[name]))
        complain(name, "the refusal does not say \"" reason[name] "\": " message[name])
}

END {
    for (name in expected)
        if (!older || list[name] == older)
            complain(name, "is in " list[name] ", but there is no such case")
    printf "%d of %d cases pass, %d of them with an input bound as a constant; ", count["ok"], total, bound
    printf "%d are refused and %d differ; %d not as listed\n", count["refused"], count["mismatch"], surprises
    exit surprises > 0 || total == 0
}
