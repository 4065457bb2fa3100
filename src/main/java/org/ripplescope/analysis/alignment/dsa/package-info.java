/** DeepDSA, as printed and repaired. */
@NullMarked
package org.ripplescope.analysis.alignment.dsa;

import org.jspecify.annotations.NullMarked;
