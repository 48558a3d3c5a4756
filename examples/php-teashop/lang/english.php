<?php
define('SHOP_NAME', 'Juniper Lane Teas');
define('TEXT_SAVE', 'Save');
define('TEXT_CANCEL', 'Cancel');
define('TEXT_STOCK_COUNT', '%d teas in the catalogue');

$lang['dashboard'] = 'Dashboard';
$lang['products'] = 'Teas';
$lang['orders'] = 'Orders';
$lang['customers'] = 'Customers';
$lang['settings'] = 'Settings';
$lang['sign_out'] = 'Sign out';
