package org.lifestudio.cli.console;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Expands * and ? in the names of files, which the shells of Windows leave to each program. */
public final class Wildcards {
    /** The options whose value is a text. Windows has no quotes that could keep it from being expanded. */
    private static final Set<String> TEXT_OPTIONS = Set.of("--answer", "--root", "--text");

    private Wildcards() {}

    /** Returns the arguments as a Unix shell would have passed them. */
    public static String[] expandedOnWindows(String[] args) {
        return Console.ON_WINDOWS ? expanded(args) : args;
    }

    static String[] expanded(String... args) {
        List<String> all = new ArrayList<>();
        for (int i = 0; i < args.length; i++) {
            all.addAll(i > 0 && TEXT_OPTIONS.contains(args[i - 1]) ? List.of(args[i]) : expand(args[i]));
        }
        return all.toArray(String[]::new);
    }

    /** Returns the files that match, in order, or else the argument itself. Two stars are a power, as in 2**40. */
    private static List<String> expand(String argument) {
        File wanted = new File(argument);
        String name = wanted.getName();
        if (!name.matches(".*[*?].*") || name.contains("**") || argument.startsWith("-")) {
            return List.of(argument);
        }
        Pattern glob = Pattern.compile(
                Pattern.quote(name).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        List<String> matches = Stream.ofNullable(new File(Objects.requireNonNullElse(wanted.getParent(), ".")).list())
                .flatMap(Stream::of)
                .filter(each -> !each.startsWith(".") && glob.matcher(each).matches())
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .map(each -> new File(wanted.getParent(), each).getPath())
                .toList();
        return matches.isEmpty() ? List.of(argument) : matches;
    }
}
