package org.lifestudio.search.catalyst;

import org.lifestudio.search.sheet.ResultFilter;

/** The choices of catalysed reactions that name no object. */
public enum CatalysisFilter implements ResultFilter<Catalysis> {
    ANY("Any result"),
    SURVIVES("Catalysts survive to the end"),
    GLIDER("A glider out"),
    HERSCHEL("A Herschel"),
    NOTHING("Nothing left");

    private static final String GLIDER_CODE = "xq4_153";

    private final String title;

    CatalysisFilter(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public boolean accepts(Catalysis result) {
        return switch (this) {
            case ANY -> true;
            case SURVIVES -> result.catalystsSurvive();
            case GLIDER ->
                result.made().stream().anyMatch(row -> row.species().apgcode().equals(GLIDER_CODE));
            case HERSCHEL -> result.herschelAt().isPresent();
            case NOTHING -> result.catalystsSurvive() && result.made().isEmpty();
        };
    }
}
