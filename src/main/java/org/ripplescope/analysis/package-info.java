/** The contracts that every analysis and method implements. */
@NullMarked
package org.ripplescope.analysis;

import org.jspecify.annotations.NullMarked;
