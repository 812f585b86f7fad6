package org.lifestudio.core.rule;

/** Finds a rule file by its name. They live on disk, so whoever reads a rule passes one of these in. */
@FunctionalInterface
public interface RuleLookup {
    RuleLookup NONE = name -> {
        throw new UnsupportedRuleException(name, "it is neither a rule such as B3/S23 nor the name of one");
    };

    /** Refuses a name that it cannot find, and says where it looked. */
    FileRule find(String name);
}
