package org.lifestudio.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SearchTest {
    private final Search search = new Search(BuiltIns.all());

    @Test
    void noWordsFindEverythingInOrder() {
        assertThat(search.find(" ")).isEqualTo(BuiltIns.all());
    }

    @Test
    void theClosestNamesComeFirst() {
        assertThat(names("glider"))
                .startsWith("Glider", "Gliders by the dozen", "Big glider")
                .contains("Eater 1");
    }

    @Test
    void everyWordMustOccurInAnyOrderCaseOrAccent() {
        assertThat(names("1970 GUN gosper")).containsExactly("Gosper glider gun");
        assertThat(names("ekstrom")).containsExactly("Fireship");
        assertThat(names("r pentomino")).startsWith("R-pentomino");
        assertThat(names("lwss")).startsWith("Lightweight spaceship");
        assertThat(names("glider zebra")).isEmpty();
    }

    private List<String> names(String query) {
        return search.find(query).stream().map(Entry::name).toList();
    }
}
