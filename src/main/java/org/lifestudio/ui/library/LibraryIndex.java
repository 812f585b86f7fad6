package org.lifestudio.ui.library;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.library.BuiltIns;
import org.lifestudio.library.Search;
import org.lifestudio.library.UserCollection;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** The built-in patterns and the collections that the user has added, which are indexed in the background. */
final class LibraryIndex {
    private final Preferences preferences;
    private final RuleSearch rules;
    private final Jobs jobs;
    private final Notices notices;
    private final Map<String, UserCollection> indexed = new LinkedHashMap<>();
    private final ObjectProperty<Search> search = new SimpleObjectProperty<>(new Search(List.of()));
    private Jobs.@Nullable Job merging;

    LibraryIndex(RuleSearch rules, Preferences preferences, Jobs jobs, Notices notices) {
        this.rules = rules;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
    }

    void start() {
        merge();
        places().forEach(this::index);
    }

    ObservableValue<Search> search() {
        return search;
    }

    List<String> unreadable() {
        return indexed.values().stream()
                .flatMap(collection -> collection.unreadable().stream())
                .map(file -> file.place() + "\n" + file.reason())
                .toList();
    }

    void add(Path source) {
        String place = source.toAbsolutePath().toString();
        preferences.set(
                Setting.COLLECTIONS,
                Stream.concat(places().stream(), Stream.of(place)).distinct().toList());
        index(place);
    }

    void remove(String place) {
        preferences.set(
                Setting.COLLECTIONS,
                places().stream().filter(other -> !other.equals(place)).toList());
        indexed.remove(place);
        merge();
    }

    private List<String> places() {
        return preferences.get(Setting.COLLECTIONS);
    }

    private void index(String place) {
        String name = new File(place).getName();
        jobs.run("Indexing " + name, progress -> UserCollection.index(Path.of(place), rules, progress), collection -> {
            if (places().contains(place)) {
                indexed.put(place, collection);
                merge();
                notices.tell(
                        "The library has " + Counts.exact(collection.entries().size()) + " more from “" + name + "”.");
            }
        });
    }

    private void merge() {
        List<UserCollection> collections = List.copyOf(indexed.values());
        if (merging != null) {
            merging.cancel();
        }
        merging = jobs.quietly(
                progress -> new Search(Stream.concat(
                                BuiltIns.all().stream(), collections.stream().flatMap(each -> each.entries().stream()))
                        .toList()),
                search::set,
                notices::problem);
    }
}
