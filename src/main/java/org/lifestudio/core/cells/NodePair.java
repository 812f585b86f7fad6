package org.lifestudio.core.cells;

/** The key under which an operation on two trees caches a result. */
record NodePair(Node a, Node b) {}
