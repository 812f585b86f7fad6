package org.lifestudio.workspace.user;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says how well a few typed letters stand for a name. */
public record Abbreviation(List<String> words) {
    public static Abbreviation of(String typed) {
        return new Abbreviation(wordsOf(typed));
    }

    /**
     * Returns a rank, of which lower is better, or nothing if the letters do not fit. In order, they are the whole name,
     * some of its words, its start, the starts of its words, its initials, or parts of it.
     */
    public OptionalInt rank(String name) {
        List<String> own = wordsOf(name);
        String whole = String.join("", own);
        String typed = String.join("", words);
        List<Boolean> fits = List.of(
                whole.equals(typed),
                own.containsAll(words),
                whole.startsWith(typed),
                words.stream().allMatch(word -> own.stream().anyMatch(each -> each.startsWith(word))),
                own.stream()
                        .map(word -> word.substring(0, 1))
                        .collect(Collectors.joining())
                        .startsWith(typed),
                words.stream().allMatch(whole::contains));
        return IntStream.range(0, fits.size()).filter(fits::get).findFirst();
    }

    private static List<String> wordsOf(String text) {
        String plain = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                .replaceAll("[\\p{M}'’]", "");
        return Stream.of(plain.split("[^\\p{L}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
