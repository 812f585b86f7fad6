/**
 * Stepping words of cells under a rule, and the threads that share such work. Start at
 * {@link org.lifestudio.engine.kernel.Kernel}, and then read {@code LifeKernel}.
 *
 * <p>Any other rule is compiled to a class like that one: {@code Synthesiser} finds a circuit of {@code Gate}s for it,
 * {@code CircuitRewriter} gives the circuit a shape that HotSpot vectorises, and {@code KernelAssembler} writes the class.
 */
package org.lifestudio.engine.kernel;
