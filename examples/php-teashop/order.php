<?php
require 'includes/start.php';

$order = find_row('orders', $_GET['id'] ?? 1041);
$title = 'Order';
include 'includes/header.php';
?>
<h1>Order no. <?= $order['id'] ?></h1>
<p>Placed by <?= h($order['customer']) ?> on <?= $order['placed'] ?>.</p>
<form method="post" action="order_ship.php" onsubmit="return confirmShipping(this)">
<input type="hidden" name="order" value="<?= $order['id'] ?>">
<fieldset>
<legend>Shipping</legend>
<p><label for="tracking">Tracking number</label> <input id="tracking" name="tracking" maxlength="13"></p>
<p><label><input type="radio" name="carrier" value="post" checked> Letter post</label>
<label><input type="radio" name="carrier" value="bike"> Bicycle courier</label></p>
</fieldset>
<p><button>Mark as shipped</button></p>
</form>
<?php include 'includes/footer.php'; ?>
