package org.lifestudio.format.rulefile;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.RuleLookup;
import org.lifestudio.core.rule.UnsupportedRuleException;

/** The places in which a rule file is sought, in order. */
public record RuleSearch(List<RulePlace> places) implements RuleLookup {
    /** Looks at no disk. */
    public static final RuleSearch BUILT_IN = new RuleSearch(List.of(RulePlace.BUILT_IN));

    private static final List<String> EXTENSIONS = List.of(".rule", ".table", ".tree");

    /** Under the home folder, unless absolute. Those of the user come first, as in Golly. */
    private static final List<String> GOLLY_FOLDERS = List.of(
            ".golly/Rules",
            "Library/Application Support/Golly/Rules",
            "AppData/Roaming/Golly/Rules",
            "/usr/share/golly/Rules",
            "/usr/local/share/golly/Rules",
            "/Applications/Golly/Rules",
            "/Program Files/Golly/Rules");

    /** Those folders, then an installed Golly's, and last the built-in rules. */
    public static RuleSearch in(List<Path> folders) {
        Path home = Path.of(System.getProperty("user.home"));
        Stream<Path> golly = GOLLY_FOLDERS.stream().map(home::resolve).filter(Files::isDirectory);
        return new RuleSearch(
                Stream.concat(Stream.concat(folders.stream(), golly).map(RulePlace::folder), BUILT_IN.places.stream())
                        .toList());
    }

    public RuleSearch startingAt(RulePlace first) {
        return new RuleSearch(Stream.concat(Stream.of(first), places.stream()).toList());
    }

    /** The rules that are in use can be found even where their files cannot. They come just before the built-in ones. */
    public RuleSearch knowing(List<FileRule> inUse) {
        List<RulePlace> more = new ArrayList<>(places);
        more.addAll(places.size() - 1, inUse.stream().map(RulePlace::of).toList());
        return new RuleSearch(more);
    }

    /** Starting in the folder of a pattern. */
    public RuleSearch beside(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        return folder == null ? this : startingAt(RulePlace.folder(folder));
    }

    @Override
    public FileRule find(String name) {
        if (!name.matches("[^/\\\\:\\s]+")) {
            return RuleLookup.NONE.find(name);
        }
        for (RulePlace place : places) {
            for (String extension : EXTENSIONS) {
                Optional<RuleText> text = place.files().apply(name + extension);
                if (text.isPresent()) {
                    return RuleFile.parse(name, text.get(), place.insidePattern());
                }
            }
        }
        String searched = places.stream().map(RulePlace::title).distinct().collect(joining(", "));
        throw new UnsupportedRuleException(
                name, "it is not a rule such as B3/S23, and there is no " + name + ".rule in any of: " + searched);
    }
}
