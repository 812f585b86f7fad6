package org.lifestudio.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Limits;
import org.lifestudio.format.Reading;
import org.lifestudio.format.file.RawText;
import org.lifestudio.format.rulefile.RulePlace;
import org.lifestudio.format.rulefile.RuleSearch;

/** Reads a zip of patterns and the rule files that they need. Nothing is extracted, and scripts are passed over. */
public final class ZipReader {
    private static final Predicate<String> PATTERN =
            Pattern.compile("(?i).*\\.(rle3?|cells|life?|mcl?)(\\.gz)?").asMatchPredicate();
    private static final Predicate<String> RULE =
            Pattern.compile("(?i).*\\.(rule|table|tree)").asMatchPredicate();

    private static final Charset OLD_ENCODING = Charset.forName("IBM437");

    /** Opens a member of a zip by its name. */
    @FunctionalInterface
    public interface Members {
        InputStream open(String name) throws IOException;
    }

    private ZipReader() {}

    /** Opens a zip. Old ones do not say how names and comments are encoded, so if UTF-8 fails it uses CP437, which takes any bytes. */
    public static ZipFile open(Path file) throws IOException {
        try {
            return open(file, UTF_8);
        } catch (ZipException notUtf8) {
            return open(file, OLD_ENCODING);
        }
    }

    private static ZipFile open(Path file, Charset encoding) throws IOException {
        ZipFile zip = new ZipFile(file.toFile(), encoding);
        try {
            zip.stream().forEach(entry -> {}); // Some JDKs decode a member's comment only when it is listed.
            return zip;
        } catch (IllegalArgumentException malformed) {
            zip.close();
            throw new ZipException("a comment is not in " + encoding);
        }
    }

    /** Returns a search that starts in the member's own folder, and goes on in the rest of the zip. */
    public static RuleSearch rulesBeside(
            String member, String zipName, Supplier<Stream<String>> names, Members members, RuleSearch rules) {
        String folder = member.substring(0, member.lastIndexOf('/') + 1);
        return rules.startingAt(place(zipName, names, members, name -> true))
                .startingAt(place(zipName, names, members, name -> name.equals(folder + fileName(name))));
    }

    static Reading read(byte[] zip, String sourceName, RuleSearch rules, Progress progress) throws IOException {
        Map<String, byte[]> files = unpack(zip, progress);
        Members members = name -> new ByteArrayInputStream(Objects.requireNonNull(files.get(name)));
        List<Reading.Choice> choices = files.keySet().stream()
                .filter(files.keySet().stream().anyMatch(PATTERN) ? PATTERN : RULE)
                .map(name -> new Reading.Choice(
                        name,
                        part -> read(
                                members,
                                name,
                                sourceName + "/" + name,
                                rulesBeside(name, sourceName, files.keySet()::stream, members, rules),
                                part)))
                .toList();
        if (choices.isEmpty()) {
            throw new LifeException("This zip archive holds no pattern file. Scripts are never run.");
        }
        return Reading.firstOf(choices, progress);
    }

    private static Reading read(Members members, String name, String sourceName, RuleSearch rules, Progress progress) {
        return PatternInput.naming(sourceName, () -> {
            byte[] text = RawText.of(RawText.bytes(members.open(name), progress));
            Reading reading = PatternText.read(text, sourceName, rules, progress);
            return new Reading(reading.document(), reading.warningsWithoutChoice(), true);
        });
    }

    /**
     * Returns the patterns and rule files by name. A zip that was written to a pipe has its sizes only in the directory
     * at its end, which the JDK reads only from a file.
     */
    private static Map<String, byte[]> unpack(byte[] bytes, Progress progress) throws IOException {
        Path copy = Files.createTempFile("life-", ".zip");
        try (ZipFile zip = open(Files.write(copy, bytes))) {
            Map<String, byte[]> files = new LinkedHashMap<>();
            long total = 0;
            for (ZipEntry entry :
                    zip.stream().filter(entry -> isWanted(entry.getName())).toList()) {
                progress.at(Progress.UNKNOWN);
                Limits.requireBytes(total + entry.getSize());
                byte[] file = zip.getInputStream(entry).readNBytes((int) (Limits.BYTES + 1 - total));
                total += file.length;
                Limits.requireBytes(total);
                files.putIfAbsent(entry.getName(), file);
            }
            return files;
        } catch (ZipException fault) {
            throw new LifeException("This zip archive is damaged or cut short.", fault);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private static RulePlace place(
            String zipName, Supplier<Stream<String>> names, Members members, Predicate<String> within) {
        return new RulePlace(
                zipName,
                wanted -> names.get()
                        .filter(name -> fileName(name).equalsIgnoreCase(wanted) && within.test(name))
                        .findFirst()
                        .map(name -> RulePlace.read(zipName + "/" + name, () -> members.open(name))));
    }

    private static boolean isWanted(String name) {
        return PATTERN.or(RULE).test(name) && !fileName(name).startsWith(".");
    }

    private static String fileName(String member) {
        return member.substring(member.lastIndexOf('/') + 1);
    }
}
