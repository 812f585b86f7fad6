package org.lifestudio.core.rule;

import java.util.Base64;
import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.rule.block.BlockBits;
import org.lifestudio.core.rule.block.Neighbourhood;

/**
 * Reads and writes two-state rules: as B/S text, with letters where a count is not enough, as a MAP string, or
 * as one of Wolfram's numbers.
 */
final class BinaryNotation {
    private static final String LIST = "((?:[0-9][0-9aceijkmnopqrtwyz-]*)?)";
    private static final Pattern BIRTH_FIRST =
            Pattern.compile("(?=b|.*[/_]s)b?" + LIST + "(?:(?:[/_]s?|s)" + LIST + ")?([hv]?)");
    private static final Pattern SURVIVAL_FIRST =
            Pattern.compile("(?=s|.*[/_])s?" + LIST + "(?:(?:[/_]b?|b)" + LIST + ")?([hv]?)");
    private static final Pattern TERM = Pattern.compile("([0-9])(-?)([^0-9]*)");
    private static final String MAP = "MAP";

    private BinaryNotation() {}

    /**
     * Reads a two-state rule, or returns nothing if the spelling is of another kind. The spelling may be only a part of
     * {@code text}, which is what a refusal quotes.
     */
    static Optional<BinaryRule> parse(String spelling, String text) {
        String lower = spelling.toLowerCase(Locale.ROOT);
        Matcher parts = BIRTH_FIRST.matcher(lower);
        if (parts.matches()) {
            return Optional.of(rule(text, parts.group(1), parts.group(2), parts.group(3)));
        }
        parts = SURVIVAL_FIRST.matcher(lower);
        if (parts.matches()) {
            return Optional.of(rule(text, parts.group(2), parts.group(1), parts.group(3)));
        }
        if (lower.matches("w[0-9]{1,3}")) {
            int number = Integer.parseInt(lower.substring(1));
            if (number % 2 == 1 || number > 254) {
                throw new UnsupportedRuleException(
                        text, "of Wolfram's rules only the even ones, from W0 to W254, can be run");
            }
            return Optional.of(BinaryRule.wolfram(number));
        }
        return lower.matches("map[a-z0-9+/]+(==)?")
                ? map(spelling.substring(MAP.length()).replace("=", ""))
                : Optional.empty();
    }

    static String format(BinaryRule rule) {
        if (hasLists(rule)) {
            return "B" + list(rule, 0) + "/S" + list(rule, BlockBits.CENTRE)
                    + rule.neighbourhood().suffix();
        }
        int number = 0;
        for (int above = 0; above < 8; above++) {
            number |= rule.lives(Integer.reverse(above) >>> 29) ? 1 << above : 0;
        }
        return number % 2 == 0 && rule.equals(BinaryRule.wolfram(number)) ? "W" + number : map(rule);
    }

    /** Writes a rule with a suffix such as History, before which Life goes by its name. */
    static String format(BinaryRule rule, String suffix) {
        return (rule.equals(Rule.LIFE) ? "Life" : format(rule)) + suffix;
    }

    /** Whether the rule can be written as births and survivals. */
    static boolean hasLists(BinaryRule rule) {
        return rule.isTotalistic() || rule.followsLetters();
    }

    static String map(BinaryRule rule) {
        Neighbourhood neighbourhood = rule.neighbourhood();
        byte[] bits = new byte[mapBytes(neighbourhood)];
        for (int block = 0; block < BlockBits.BLOCKS; block++) {
            int index = mapIndex(block, neighbourhood);
            bits[index / 8] |= (byte) (rule.lives(block) ? 0x80 >> (index % 8) : 0);
        }
        return MAP + Base64.getEncoder().withoutPadding().encodeToString(bits);
    }

    private static Optional<BinaryRule> map(String code) {
        for (Neighbourhood neighbourhood : Neighbourhood.values()) {
            if (code.length() == (8 * mapBytes(neighbourhood) + 5) / 6) {
                byte[] bits = Base64.getDecoder().decode(code);
                return Optional.of(new BinaryRule(neighbourhood, block -> {
                    int index = mapIndex(block, neighbourhood);
                    return (bits[index / 8] & (0x80 >> (index % 8))) != 0;
                }));
            }
        }
        return Optional.empty();
    }

    private static int mapBytes(Neighbourhood neighbourhood) {
        return (2 << neighbourhood.size()) / 8;
    }

    /**
     * Returns a block's index in a MAP string: the neighbourhood's cells in reading order, the first as the highest
     * bit.
     */
    private static int mapIndex(int block, Neighbourhood neighbourhood) {
        int index = 0;
        for (int rest = neighbourhood.ring() | BlockBits.CENTRE; rest != 0; rest &= rest - 1) {
            index = 2 * index + ((block & Integer.lowestOneBit(rest)) == 0 ? 0 : 1);
        }
        return index;
    }

    private static BinaryRule rule(String text, @Nullable String births, @Nullable String survivals, String suffix) {
        Neighbourhood neighbourhood = Neighbourhood.withSuffix(suffix);
        BitSet table = new BitSet();
        mark(text, births == null ? "" : births, 0, neighbourhood, table);
        mark(text, survivals == null ? "" : survivals, BlockBits.CENTRE, neighbourhood, table);
        return new BinaryRule(neighbourhood, table::get);
    }

    private static void mark(String text, String list, int centre, Neighbourhood neighbourhood, BitSet table) {
        Matcher term = TERM.matcher(list);
        while (term.find()) {
            int count = Integer.parseInt(term.group(1));
            boolean drops = !term.group(2).isEmpty();
            String letters = term.group(3);
            if (count > neighbourhood.size()) {
                throw new UnsupportedRuleException(text, "a cell has only " + neighbourhood.size() + " neighbours");
            }
            if (drops && letters.isEmpty()) {
                throw new UnsupportedRuleException(text, "letters must follow the minus sign");
            }
            if (!letters.isEmpty() && neighbourhood == Neighbourhood.VON_NEUMANN) {
                throw new UnsupportedRuleException(text, "the arrangements of four neighbours have no letters");
            }
            String unused = letters;
            for (int ring : neighbourhood.rings(count)) {
                String letter = String.valueOf(neighbourhood.letter(ring));
                unused = unused.replace(letter, "");
                if (letters.isEmpty() || letters.contains(letter) != drops) {
                    table.set(ring | centre);
                }
            }
            if (!unused.isEmpty()) {
                throw new UnsupportedRuleException(text, "there is no neighbourhood " + count + unused.charAt(0));
            }
        }
    }

    /** Writes the list of births if {@code centre} is 0, or of survivals if it is {@link BlockBits#CENTRE}. */
    static String list(BinaryRule rule, int centre) {
        StringBuilder list = new StringBuilder();
        for (int count = 0; count <= 8; count++) {
            TreeSet<Character> kept = new TreeSet<>();
            TreeSet<Character> dropped = new TreeSet<>();
            for (int ring : rule.neighbourhood().rings(count)) {
                (rule.lives(ring | centre) ? kept : dropped)
                        .add(rule.neighbourhood().letter(ring));
            }
            if (!kept.isEmpty()) {
                list.append(count);
            }
            if (!kept.isEmpty() && !dropped.isEmpty()) {
                boolean negate = dropped.size() + 1 < kept.size();
                list.append(negate ? "-" : "");
                (negate ? dropped : kept).forEach(list::append);
            }
        }
        return list.toString();
    }
}
