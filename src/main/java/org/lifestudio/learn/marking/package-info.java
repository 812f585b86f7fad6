/** Pupils' answers as files, and the marks for a class. Start at {@link org.lifestudio.learn.marking.MarkedAnswer}. */
package org.lifestudio.learn.marking;
