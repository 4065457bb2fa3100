/** Results as plain data: tables and descriptions of figures. */
@NullMarked
package org.ripplescope.report;

import org.jspecify.annotations.NullMarked;
