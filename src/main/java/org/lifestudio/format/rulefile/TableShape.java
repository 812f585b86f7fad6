package org.lifestudio.format.rulefile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.block.Neighbourhood;

/** The neighbourhoods of a table, and the symmetries that each allows. */
enum TableShape {
    VON_NEUMANN("vonNeumann", Neighbourhood.VON_NEUMANN, "41573", "rotate4 rotate4reflect reflect_horizontal"),
    MOORE(
            "Moore",
            Neighbourhood.MOORE,
            "412587630",
            "rotate4 rotate4reflect reflect_horizontal rotate8 rotate8reflect"),
    HEXAGONAL("hexagonal", Neighbourhood.HEXAGONAL, "4158730", "rotate2 rotate3 rotate6 rotate6reflect"),
    ONE_DIMENSIONAL("oneDimensional", Neighbourhood.VON_NEUMANN, "435", "reflect");

    final Neighbourhood neighbourhood;
    private final String word;

    /** The place in a block of each input of a line: the cell itself, and then its neighbours going round. */
    private final String places;

    private final String symmetries;

    TableShape(String word, Neighbourhood neighbourhood, String places, String symmetries) {
        this.word = word;
        this.neighbourhood = neighbourhood;
        this.places = places;
        this.symmetries = "none permute " + symmetries;
    }

    static TableShape called(String word) {
        return Arrays.stream(values())
                .filter(shape -> shape.word.equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new LifeException(
                        "The neighborhood must be vonNeumann, Moore, hexagonal or oneDimensional, not " + word + "."));
    }

    int[] places() {
        return places.chars().map(digit -> digit - '0').toArray();
    }

    int inputs() {
        return places.length();
    }

    void requireSymmetry(String symmetry) {
        if (!List.of(symmetries.split(" ", -1)).contains(symmetry)) {
            throw new LifeException(
                    "With " + word + ", the symmetries must be one of " + symmetries.replace(" ", ", ") + ".");
        }
    }

    /** Returns every arrangement of a line's inputs that the symmetry makes it stand for. */
    List<int[]> images(String symmetry, int[] inputs) {
        if (symmetry.equals("permute")) {
            return permutations(inputs);
        }

        int turns = this == ONE_DIMENSIONAL && symmetry.equals("reflect")
                ? 2
                : symmetry.startsWith("rotate") ? symmetry.charAt("rotate".length()) - '0' : 1;
        return turnsAndMirrors(inputs, turns, symmetry.contains("reflect"));
    }

    private static List<int[]> turnsAndMirrors(int[] inputs, int turns, boolean mirrors) {
        int ring = inputs.length - 1;
        List<int[]> images = new ArrayList<>();
        for (int each = 0; each < (mirrors ? 2 * turns : turns); each++) {
            int[] image = inputs.clone();
            for (int i = 0; i < ring; i++) {
                image[1 + i] = inputs[1 + Math.floorMod((each < turns ? i : -i) + each * ring / turns, ring)];
            }
            if (images.stream().noneMatch(other -> Arrays.equals(other, image))) {
                images.add(image);
            }
        }
        return images;
    }

    /** Returns each distinct order of the neighbours once. */
    private static List<int[]> permutations(int[] inputs) {
        List<int[]> orders = new ArrayList<>();
        permute(inputs.clone(), 1, orders);
        return orders;
    }

    private static void permute(int[] inputs, int fixed, List<int[]> orders) {
        if (fixed == inputs.length - 1) {
            orders.add(inputs);
            return;
        }
        Set<Integer> tried = new HashSet<>();
        for (int i = fixed; i < inputs.length; i++) {
            if (tried.add(inputs[i])) {
                int[] swapped = inputs.clone();
                swapped[fixed] = inputs[i];
                swapped[i] = inputs[fixed];
                permute(swapped, fixed + 1, orders);
            }
        }
    }
}
