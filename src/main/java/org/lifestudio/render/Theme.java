package org.lifestudio.render;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The themes that come with the app. The window pairs each with the style sheet of the same {@link #id}. */
public enum Theme {
    NEON(
            "Neon",
            new Palette(
                    0xFF03060B,
                    0xFF060C14,
                    0xFF0D3542,
                    0xFF14899C,
                    0xFF00A0C8,
                    0xFFFFFFFF,
                    0xFF8B6CFF,
                    0xFFC2410C,
                    0xFFFFB02E,
                    0xFF5CFF9D,
                    0xFF7A0019,
                    0xFFFF6B85,
                    0.5,
                    List.of(0xFF22D3EE, 0xFFFF9D2E, 0xFF22D3EE, 0xFFFF9D2E, 0xFFFF4FD8))),
    PAPER(
            "Paper",
            new Palette(
                    0xFFECE9E2,
                    0xFFFFFFFF,
                    0xFFDEDBD3,
                    0xFF55524B,
                    0xFF141414,
                    0xFF1D6FE0,
                    0xFF9A5B13,
                    0xFFF0A58A,
                    0xFFA020C8,
                    0xFF0B7A3B,
                    0xFFFF5A4D,
                    0xFFC0301F,
                    0,
                    List.of())),
    CLASSIC(
            "Classic",
            new Palette(
                    0xFFD9DCE0,
                    0xFFFFFFFF,
                    0xFFD5D8DC,
                    0xFF6B717A,
                    0xFF39404A,
                    0xFF22A657,
                    0xFF8A4FBF,
                    0xFF9CC3EE,
                    0xFF1F5FBF,
                    0xFF0B7A3B,
                    0xFFFFD24D,
                    0xFFB3261E,
                    0,
                    List.of())),
    HIGH_CONTRAST(
            "High contrast",
            new Palette(
                    0xFF000000,
                    0xFF000000,
                    0xFF5C5C5C,
                    0xFFFFFFFF,
                    0xFFFFE600,
                    0xFF2F7BFF,
                    0xFFFF7A00,
                    0xFFC2186B,
                    0xFF00E5FF,
                    0xFF00FF66,
                    0xFFD4002A,
                    0xFFFF6B85,
                    0,
                    List.of())),
    MOSS(
            "Moss",
            new Palette(
                    0xFF101812,
                    0xFF18241B,
                    0xFF27392B,
                    0xFF5C7F5F,
                    0xFF5CA344,
                    0xFFFFFFFF,
                    0xFFD9913D,
                    0xFF3E6E8C,
                    0xFFF2C75C,
                    0xFF7FE7FF,
                    0xFF7A0019,
                    0xFFFF9A8C,
                    0.18,
                    List.of()));

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Its only list is a List.of.
    private final Palette palette;

    Theme(String title, Palette palette) {
        this.title = title;

        this.palette = palette;
    }

    /** Finds a theme by its id or title, ignoring case. */
    public static Optional<Theme> called(String name) {
        return Arrays.stream(values())
                .filter(theme -> theme.id().equalsIgnoreCase(name) || theme.title.equalsIgnoreCase(name))
                .findFirst();
    }

    /** Returns the name that settings and the command line use, such as {@code high-contrast}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String title() {
        return title;
    }

    public Palette palette() {
        return palette;
    }
}
